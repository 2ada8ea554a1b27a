/**
 * The first frame: the real game at tick 0, on the stage that will go on to play it. All in this
 * folder is inside the page, so whatever can wait a moment belongs elsewhere.
 * @module
 */
import { NO_INPUT } from "../../../core/kernel/input.ts";
import { createCanvasRenderer } from "../../../core/platform/browser/canvas.ts";
import { watchScreen } from "../../../core/platform/browser/screen.ts";
import { startRun } from "../../../core/run.ts";
import { hostLocally } from "../../../core/stage/hosted.ts";
import { createStage, type StageHost } from "../../../core/stage/stage.ts";
import { GAMES, loadPlugin, PLUGINS } from "../../../plugins/mod.ts";
import { PREFIX } from "../storage/local.ts";
import { showCard } from "./card.ts";
import { findPage } from "./page.ts";

/** What the page already holds. Later code takes it from here, and so loads no second copy. */
export type Booted = ReturnType<typeof boot>;

export function boot() {
  const page = findPage();
  const host: StageHost = {
    renderer: createCanvasRenderer(page.canvas),
    requestFrame: (callback) => requestAnimationFrame(callback),
  };
  const stage = createStage(host);
  watchScreen(page.canvas, page.safeArea, stage.redraw);

  const [[game, names]] = Object.entries(GAMES);
  if (looksAsShipped(game)) {
    const plugins = names.map((name) => PLUGINS[name]).filter((entry) => typeof entry === "object");
    const run = startRun({ plugins, seed: 0 });
    stage.open([{ run: hostLocally(run), input: { sample: () => NO_INPUT } }]);
    showCard(page, { heading: plugins[0].title ?? game, verb: "start" });
    const { tick, score, hash } = run.summary();
    Object.assign(page.main.dataset, { game, tick, score, hash, phase: stage.phase });
  }

  // A press that comes before the controls have loaded still starts the game.
  const early = { pressed: false };
  page.main.onpointerdown = () => early.pressed = true;
  onkeydown = ({ key }) => void (early.pressed ||= key === " ");
  const engine = { startRun, createStage, createCanvasRenderer, watchScreen };
  return { ...engine, page, host, stage, early, catalogue: { GAMES, PLUGINS, loadPlugin } };
}

/** Another game, a skin or mods take a moment to load, and the wrong picture must not flash by. */
function looksAsShipped(game: string): boolean {
  if ((new URLSearchParams(location.search).get("game") ?? game) !== game) return false;
  try {
    return !["skin", "mods"].some((key) => localStorage.getItem(`${PREFIX}settings/${key}`));
  } catch {
    return true;
  }
}
