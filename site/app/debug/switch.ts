/** All of the debug tools that is there while they are off: a setting, and four keys. */
import type { Arcade } from "../arcade.ts";
import type { Command } from "./mod.ts";

const KEYS: Readonly<Record<string, Command>> = {
  F1: "hitboxes",
  F2: "slow",
  F3: "fast",
  F4: "step",
};

export function watchDebugKeys(arcade: Arcade): void {
  if (arcade.settings.get("debug")) commandDebug(arcade, "open");
  addEventListener("keydown", (event) => {
    const command = KEYS[event.key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (command === "step") commandDebug(arcade, event.shiftKey ? "play" : command);
    else if (!event.repeat) commandDebug(arcade, command);
  });
}

/** Any command but `close` switches the tools on. */
export function commandDebug(arcade: Arcade, command: Command): void {
  import("./mod.ts")
    .then(({ obey }) => obey(arcade, command))
    .catch(() => arcade.notify("Could not load the debug tools. Check the network, then reload."));
}
