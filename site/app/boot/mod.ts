/**
 * The first frame: the real game at tick 0, on the stage that will go on to play it. All in this
 * folder is inside the page, so whatever can wait a moment belongs in `play/`.
 * @module
 */
import { createCanvasRenderer } from "../../../core/platform/browser/canvas.ts";
import { watchScreen } from "../../../core/platform/browser/screen.ts";
import { NO_INPUT } from "../../../core/kernel/input.ts";
import { startRun } from "../../../core/run.ts";
import { hostLocally } from "../../../core/stage/hosted.ts";
import { createStage, type StageHost } from "../../../core/stage/stage.ts";
import * as catalogue from "../../../plugins/mod.ts";
import { showCard } from "./card.ts";
import { findPage } from "./page.ts";

/** What the page already holds. Later code takes it from here, and so loads no second copy. */
export type Booted = Awaited<ReturnType<typeof boot>>;

export async function boot() {
  const page = findPage();
  const host: StageHost = {
    renderer: createCanvasRenderer(page.canvas),
    requestFrame: (callback) => requestAnimationFrame(callback),
  };
  const stage = createStage(host);
  watchScreen(page.canvas, page.safeArea, stage.redraw);

  const { GAMES, loadPlugin } = catalogue;
  const asked = new URLSearchParams(location.search).get("game") ?? "";
  const game = Object.hasOwn(GAMES, asked) ? asked : Object.keys(GAMES)[0];
  const plugins = await Promise.all(GAMES[game].map(loadPlugin));
  const run = startRun({ plugins, seed: 0 });
  stage.open([{ run: hostLocally(run), input: { sample: () => NO_INPUT } }]);
  showCard(page, { heading: plugins[0].title ?? game, verb: "start" });

  const { tick, score, hash } = run.summary();
  Object.assign(page.main.dataset, { game, tick, score, hash, phase: stage.phase });

  // A press that comes before the controls have loaded still starts the game.
  const early = { pressed: false };
  page.main.onpointerdown = () => early.pressed = true;
  onkeydown = ({ key }) => void (early.pressed ||= key === " ");
  return { page, host, stage, startRun, catalogue, game, early };
}
