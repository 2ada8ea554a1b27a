/** Replays to test with. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createStream, nextRandom } from "../../../core/kernel/random.ts";
import { makeReplay } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { readReplay } from "../../../site/formats/share/mod.ts";
import { GAMES, loadPlugin } from "../../../plugins/mod.ts";
import { type Catalogue, verifyReplay } from "../../../site/session/mod.ts";
import { createRecorder } from "../../../site/session/recorder.ts";
import results1 from "../../fixtures/replays/results.json" with { type: "json" };
import results2 from "../../fixtures/replays/results-2.json" with { type: "json" };

export const pathOf = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/replays/${name}`, import.meta.url));
export const frozen = (name: string) => readReplay(readFileSync(pathOf(name)));
/** How each frozen replay ends. Each version of the format has a file of its own. */
export const results = { ...results1, ...results2 };

export const defaults = (game: string) => Promise.all(GAMES[game].map(loadPlugin));

/** Plays a run in this thread, and gives its replay and how it went. */
export function play(setup, ticks: number, inputAt: (tick: number) => number[]) {
  const run = startRun(setup);
  const recorder = createRecorder();
  while (run.tick < ticks && !run.over) run.step(recorder.add(inputAt(run.tick + 1)));
  const summary = run.summary();
  const replay = makeReplay({ setup, summary, recording: recorder.changes, fault: run.fault });
  run.close();
  return { replay, summary };
}

/** A catalogue of just these plugins. Each game's usual list is the game alone. */
export function catalogueOf(...plugins): Catalogue {
  const games = plugins.filter(({ field }) => field).map(({ name }) => [name, [name]]);
  return {
    games: Object.fromEntries(games),
    names: plugins.map(({ name }) => name),
    guests: [],
    load: (name) => Promise.resolve(plugins.find((plugin) => plugin.name === name)),
  };
}

export function noSandbox(): never {
  throw new Error("This needs no sandbox, but asked for one.");
}

/** Verifies a replay that has no guests. */
export function verify(replay, catalogue?: Catalogue, options = {}) {
  return verifyReplay(replay, noSandbox, { catalogue, ...options });
}

/**
 * Two minutes of the runner at five presses a second, with no rhythm: each hold is 2 to 9 ticks,
 * each gap 1 to 12, and one press in six is a duck. Only its size matters, so it earns nothing.
 */
export function restlessReplay(seed: number) {
  const stream = createStream(seed, "presses");
  const between = (min: number, max: number) =>
    min + Math.floor(nextRandom(stream) * (max - min + 1));
  const actions = { jump: [] as number[], duck: [] as number[] };
  let tick = 0;
  for (let press = 0; press < 600; press++) {
    const action = between(1, 6) === 1 ? actions.duck : actions.jump;
    action.push(tick += between(1, 12), tick += between(2, 9));
  }
  const inputs = [{ actions, pointer: [] }];
  return {
    ...frozen("runner-1.json"),
    seed: 4_000_000_000 + seed,
    score: 7654,
    ticks: tick,
    inputs,
  };
}
