/** The lines that plugins add to the game-over card. */
import { effect, type ReadonlySignal } from "@preact/signals";
import { t, translate } from "../../../languages/mod.ts";
import type { Page } from "../../boot/mod.ts";
import type { Status } from "./status.ts";

export function showResultLines(page: Page, status: ReadonlySignal<Status | undefined>): void {
  const list = Object.assign(document.createElement("ul"), { className: "result-lines" });
  page.note.after(list);
  effect(() => {
    const summaries = status.value?.result?.summaries ?? [];
    const owners = summaries.length > 1 ? [t("Top player"), t("Bottom player")] : [];
    const texts = summaries.flatMap(({ lines = [] }, run) =>
      lines.filter(Boolean).map((line) => [owners[run] ?? [], translate(line)].flat().join(": "))
    );
    list.replaceChildren(
      ...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
    );
  });
}
