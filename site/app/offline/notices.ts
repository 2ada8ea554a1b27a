/** What the player hears of the offline copy: once that it is ready, and for as long as it has failed. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import { type App, until } from "../state/mod.ts";
import type { Kind } from "../state/storage/mod.ts";
import { offlineCopy } from "./updates.ts";

const TOLD: Kind<true> = { key: "warnings/ready-offline", schema: v.literal(true) };
const CAUSE = "offline-copy";

export async function tellOfOfflineCopy(app: App, stage: HTMLElement): Promise<void> {
  const { notices, store } = app;
  offlineCopy.subscribe((copy) => {
    if (copy !== "failed") return notices.clear(CAUSE);
    const text = t("The offline copy could not be saved. It will be tried again later.");
    notices.show({ kind: "problem", cause: CAUSE, text });
  });
  if (store.read(TOLD)) return;

  // It is said only once, so it waits until the player is free to read it.
  const phase = signal(stage.dataset.phase);
  const observer = new MutationObserver(() => phase.value = stage.dataset.phase);
  observer.observe(stage, { attributeFilter: ["data-phase"] });
  await until(() =>
    offlineCopy.value === "ready" && phase.value !== "running" && !notices.list.value.length
  );
  observer.disconnect();
  try {
    store.writeAll([{ kind: TOLD, id: "", value: true }]);
  } catch {
    // It will be said again next time, which is no cause for a warning.
  }
  notices.show({ kind: "news", text: t("Ready to play offline.") });
}
