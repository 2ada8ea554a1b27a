/** All of the debug tools that is there while they are off: a setting, and four keys. */
import { computed } from "@preact/signals";
import type { SkinCache } from "../../../../core/assets/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { Booted } from "../../boot/mod.ts";
import type { App } from "../../state/mod.ts";
import type { Command } from "./debug/mod.ts";

const KEYS: Readonly<Record<string, Command>> = {
  F1: "hitboxes",
  F2: "slow",
  F3: "fast",
  F4: "step",
};

export function watchDebugKeys(app: App, booted: Booted, skinCache: SkinCache): void {
  const { settings } = app;
  let tools: Promise<(command: Command) => void> | undefined;

  function send(command: Command): void {
    tools ??= import("./debug/mod.ts").then(({ openTools }) => openTools(app, booted, skinCache));
    tools.then((obey) => obey(command), () => {
      tools = undefined;
      app.notify(t("Could not load the debug tools. Check the network, then reload."));
    });
  }

  computed(() => settings.get("debug")).subscribe((on) => {
    if (on) return send("open");
    if (tools) send("close");
    tools = undefined;
  });
  addEventListener("keydown", (event) => {
    const command = KEYS[event.key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    settings.set({ debug: true });
    if (command === "step") send(event.shiftKey ? "play" : command);
    else if (!event.repeat) send(command);
  });
}
