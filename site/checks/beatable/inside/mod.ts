/**
 * The search for a way through a runner mod. It runs within QuickJS, beside the guests, and is
 * evaluated only when a search is asked for.
 * @module
 */
import type { InputChange } from "../../../../core/kernel/input.ts";
import { TICKS_PER_SECOND } from "../../../../core/kernel/time.ts";
import { playBack } from "../../../../core/replay/playback.ts";
import { createSolver, GRID_TICKS } from "../../../../core/replay/solver.ts";
import { startRun } from "../../../../core/run.ts";
import type { SearchResult } from "../../../../core/sandbox/search.ts";
import type { Setup } from "../../../../core/setup.ts";
import { isImpassable } from "./dead-end.ts";
import { recordCourse } from "./course.ts";

/** Older moves are final, which bounds the solver's memory. */
const LOOK_BACK_TICKS = 10 * TICKS_PER_SECOND;
/** The work between two reports, and so how soon a search can be called off. */
const TICKS_PER_REPORT = 2 * TICKS_PER_SECOND;
/** It doubles with each attempt. */
const FIRST_PATIENCE_TICKS = 4000;
/** With more, the solver does not try each combination. */
const ACTIONS_FULLY_TRIED = 2;

/** Now and then it reports the tick that it has reached, or 0 if it is not going forward. */
type Work<Result> = Generator<number, Result>;

/** Tries each alignment of the solver's grid, until one gets through or none can. */
export default function* search(
  loadAll: () => Setup,
  ticks: number,
): Generator<SearchResult, SearchResult> {
  let best: SearchResult = { answer: "undecided", tick: 0 };
  let ruledOut = 0;

  function load(): Setup {
    const setup = loadAll();
    return { ...setup, plugins: setup.plugins.filter(({ cosmetic }) => !cosmetic) };
  }

  function* reporting<Result>(work: Work<Result>): Generator<SearchResult, Result> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (step.value > best.tick) best = { answer: "undecided", tick: step.value };
      yield best;
    }
  }

  let examined = 0;
  for (let attempt = 0; attempt < GRID_TICKS; attempt++) {
    const { recording, deadEnd } = yield* reporting(findLine(load(), ticks, attempt));
    // A line counts only for what it earns when it is played straight through, by fresh guests.
    const run = yield* reporting(playLine(load(), recording, ticks));
    const { tick, score, over } = run.summary();
    const ending: SearchResult = { answer: "undecided", tick, line: { recording, score } };
    if (run.fault) return { ...ending, fault: run.fault };
    if (!over && tick === ticks) return { answer: "yes", tick };
    if (!over || tick !== deadEnd?.tick) return { answer: "hidden-state", tick };
    if (tick >= best.tick || !best.line) best = ending;

    const { actions, pointer } = run.plan;
    const triedAll = !pointer && Object.keys(actions).length <= ACTIONS_FULLY_TRIED;
    if (triedAll && deadEnd.exhausted && deadEnd.from === 1) ruledOut++;
    if (tick <= examined) continue;
    const course = yield* reporting(recordCourse(load(), examined = tick));
    if (course && (yield* reporting(isImpassable(course)))) return { ...ending, answer: "no" };
  }
  return ruledOut === GRID_TICKS ? { ...best, answer: "no" } : best;
}

function* findLine(setup: Setup, ticks: number, attempt: number) {
  const patienceTicks = FIRST_PATIENCE_TICKS * 2 ** attempt;
  const solver = createSolver(setup, { gridOffset: attempt, patienceTicks });
  const recording: InputChange[] = [];
  function commitUpTo(tick: number): void {
    for (let move; (move = solver.commit(tick));) recording.push(move);
  }

  for (let tick = 0; tick < ticks && !solver.deadEnd; tick += TICKS_PER_REPORT) {
    yield tick;
    commitUpTo(tick - LOOK_BACK_TICKS);
    solver.reach(Math.min(ticks, tick + TICKS_PER_REPORT));
  }
  commitUpTo(Infinity);
  return { recording, deadEnd: solver.deadEnd };
}

function* playLine(setup: Setup, recording: readonly InputChange[], ticks: number) {
  const run = startRun(setup);
  const inputs = playBack(recording);
  while (run.tick < ticks && !run.over) {
    if (run.tick % TICKS_PER_REPORT === 0) yield 0;
    run.step(inputs.sample(run.tick + 1, 0));
  }
  return run;
}
