/**
 * The first frame: the real game at tick 0, on the stage that will go on to play it. All in this
 * folder is inside the page, so whatever can wait a moment belongs elsewhere.
 * @module
 */
import { createCanvasRenderer, watchScreen } from "../../../core/browser/mod.ts";
import { NO_INPUT } from "../../../core/kernel/mod.ts";
import { type StartRun, startRun } from "../../../core/run.ts";
import { createStage, hostLocally, type Stage, type StageHost } from "../../../core/stage/mod.ts";
import parallax from "../../../plugins/parallax/mod.ts";
import runner from "../../../plugins/runner/mod.ts";
import { isTouchScreen, showCard } from "./card.ts";
import { findPage, type Page } from "./page.ts";
import { LAST_PLAYED_KEY, STORAGE_PREFIX } from "./shared-names.ts";

export { assetNames, assetUrl, loadStyles } from "./assets.ts";
export { type Card, isTouchScreen, showCard } from "./card.ts";
export { letter } from "./lettering.ts";
export type { Page } from "./page.ts";
export { offerRetry } from "./retry.ts";
export { LAST_PLAYED_KEY, STORAGE_PREFIX, TAKE_OVER } from "./shared-names.ts";

/** What the page already holds, which the play screen takes over. */
export interface Booted {
  readonly page: Page;
  readonly host: StageHost;
  readonly stage: Stage;
  readonly startRun: StartRun;
  /** Whether a press came before the controls had loaded. It still starts the game. */
  readonly early: { readonly pressed: boolean };
}

/** An empty stage on the page's canvas. */
export function createPageStage(): Pick<Booted, "page" | "host" | "stage"> {
  const page = findPage();
  const host: StageHost = {
    renderer: createCanvasRenderer(page.canvas),
    requestFrame: (callback) => requestAnimationFrame(callback),
  };
  const stage = createStage(host);
  watchScreen(page.canvas, page.safeArea, stage.redraw);
  return { page, host, stage };
}

export function boot(): Booted {
  const { page, host, stage } = createPageStage();

  const { name: game, title = game } = runner;
  if (looksAsShipped(game)) {
    const run = startRun({ plugins: [runner, parallax], seed: 0 });
    stage.open([{ run: hostLocally(run), input: { sample: () => NO_INPUT } }]);
    const prompt = isTouchScreen() ? "Tap to start" : "Press Space to start";
    // In any other language the card waits for its words.
    if (navigator.language.startsWith("en") && !isStored("settings/language")) {
      showCard(page, { heading: title, prompt });
    }
    const { tick, score, hash } = run.summary();
    Object.assign(page.main.dataset, { game, tick, score, hash, phase: stage.phase });
  }

  const early = { pressed: false };
  page.main.onpointerdown = () => early.pressed = true;
  onkeydown = ({ key }) => void (early.pressed ||= key === " ");
  return { page, host, stage, startRun, early };
}

/** Another game, a skin or mods take a moment to load, and the wrong picture must not flash by. */
function looksAsShipped(game: string): boolean {
  if ((new URLSearchParams(location.search).get("game") ?? game) !== game) return false;
  // The first release kept its mods in the settings.
  return ![LAST_PLAYED_KEY, "settings/skin", "settings/mods"].some(isStored);
}

function isStored(key: string): boolean {
  try {
    return localStorage.getItem(STORAGE_PREFIX + key) !== null;
  } catch {
    return false;
  }
}
