/**
 * The debug tools in the app: the time controls, their bar and the overlay. The `debug` plugin
 * joins each run from here, and is no part of its setup, so no link or record ever holds it.
 * @module
 */
import type { SkinCache } from "../../../../../core/assets/mod.ts";
import { logLine } from "../../../../../core/debug/mod.ts";
import { type Booted, loadStyles } from "../../../boot/mod.ts";
import type { App } from "../../../state/mod.ts";
import { startMonitor } from "./monitor.ts";
import { type Button, createPanel } from "./panel.ts";

export type Command = Button | "open";

const PACES = { slow: 0.3, play: 1, fast: 2 };

/** Gives the way to command them. */
export async function openTools(
  app: App,
  booted: Booted,
  skinCache: SkinCache,
): Promise<(command: Command) => void> {
  const { page, stage } = booted;
  const [debug] = await Promise.all([app.catalogue.value.load("debug"), loadStyles("debug.css")]);
  const shown = { hitboxes: false, overlay: true };
  const panel = createPanel(
    page,
    (button) => button === "close" ? app.settings.set({ debug: false }) : obey(button),
  );
  const monitor = startMonitor(booted, skinCache, debug, {
    onPicture: showControls,
    onStatistics: panel.showStatistics,
    onSecond: (statistics) => console.log(logLine(statistics)),
  });

  function showControls(): void {
    const at = (pace: number) => !stage.held && stage.timeScale === pace;
    const pace = { slow: at(PACES.slow), play: at(PACES.play), fast: at(PACES.fast) };
    panel.showPressed({ ...shown, ...pace, step: stage.held });
  }

  function obey(command: Command): void {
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
  }
  return obey;
}
