/**
 * The debug tools in the app: the time controls, their bar and the overlay. The `debug` plugin
 * joins each run from here, and is no part of its setup, so no link or record ever holds it.
 * @module
 */
import { logLine } from "../../../core/debug/mod.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { startMonitor } from "./monitor.ts";
import { type Button, createPanel } from "./panel.ts";

export type Command = Button | "open";

const PACES = { slow: 0.3, play: 1, fast: 2 };

/** A page has one screen, and so one set of tools. */
let tools: ((command: Command) => void) | undefined;

export async function obey(arcade: Arcade, command: Command): Promise<void> {
  const loading = arcade.booted.catalogue.loadPlugin("debug");
  const [debug] = await Promise.all([loading, loadStyles("debug.css")]);
  const on = command !== "close";
  if (on !== arcade.settings.get("debug")) arcade.settings.set({ debug: on });
  if (on) tools ??= openTools(arcade, debug);
  tools?.(command);
  if (!on) tools = undefined;
  arcade.onChange?.();
}

function openTools(arcade: Arcade, debug: Plugin): (command: Command) => void {
  const { page, stage } = arcade.booted;
  const shown = { hitboxes: false, overlay: true };
  const panel = createPanel(page, (button) => obey(arcade, button));
  const monitor = startMonitor(arcade, debug, {
    onPicture: showControls,
    onStatistics: panel.showStatistics,
    onSecond: (statistics) => console.log(logLine(statistics)),
  });

  function showControls(): void {
    const at = (pace: number) => !stage.held && stage.timeScale === pace;
    const pace = { slow: at(PACES.slow), play: at(PACES.play), fast: at(PACES.fast) };
    panel.showPressed({ ...shown, ...pace, step: stage.held });
  }

  return (command) => {
    switch (command) {
      case "hitboxes":
        monitor.showHitboxes(shown.hitboxes = !shown.hitboxes);
        break;
      case "overlay":
        shown.overlay = !shown.overlay;
        break;
      case "step":
        stage.step(performance.now());
        break;
      case "slow":
      case "play":
      case "fast":
        stage.timeScale = stage.timeScale === PACES[command] && !stage.held ? 1 : PACES[command];
        if (stage.held) stage.resume(performance.now());
        break;
      case "close":
        monitor.stop();
        panel.remove();
        stage.timeScale = 1;
        if (stage.held) stage.resume(performance.now());
    }
    showControls();
  };
}
