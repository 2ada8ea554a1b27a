/** Lets the bot with a person's limits play, and keeps count. Only this referee reads the state. */
import type { Runner } from "dino/runner";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { type Run, startRun } from "../../core/run.ts";
import type { Setup } from "../../core/setup.ts";
import type { Course } from "./courses.ts";
import { createPerson, type Person, type Style } from "./person.ts";

/** A phone held upright, which shows the least of what is coming. */
export const PHONE = plainView(390, 844);
export const LONGEST_SECONDS = 240;
const OPENING = { runs: 400, obstacles: 10 };
/** The speed at which each band starts, in units a second. */
export const BANDS = [0, 500, 700, 900];

export interface Life {
  readonly seconds: number;
  readonly crashed: boolean;
  readonly passed: number;
  /** The seconds spent in each band of speed that it reached. */
  readonly bands: readonly number[];
}

/** Plays on until a crash, the time limit or this many obstacles. */
export function live(run: Run, person: Person, obstacles = Infinity): Life {
  const state = run.states().runner as Runner;
  const frame = createFrame();
  const bands: number[] = [];
  let [ticks, passed] = [0, 0];
  for (; !run.over && passed < obstacles && ticks < LONGEST_SECONDS * TICKS_PER_SECOND; ticks++) {
    const band = BANDS.findLastIndex((speed) => state.speed >= speed);
    bands[band] = (bands[band] ?? 0) + 1 / TICKS_PER_SECOND;
    run.draw(PHONE, frame);
    run.step(person(frame));
    if (!run.over && run.events.includes("Passed")) passed++;
  }
  return { seconds: ticks / TICKS_PER_SECOND, crashed: run.over, passed, bands };
}

export function liveOnce(setup: Setup, style: Style, obstacles?: number): Life {
  return live(startRun(setup), createPerson(style, setup.seed), obstacles);
}

export function liveEach(course: Course, style: Style, runs: number, obstacles?: number): Life[] {
  return Array.from({ length: runs }, (_, index) => liveOnce(course(index + 1), style, obstacles));
}

export function shareThroughOpening(course: Course, style: Style, runs = OPENING.runs): number {
  const lives = liveEach(course, style, runs, OPENING.obstacles);
  return lives.filter(({ passed }) => passed >= OPENING.obstacles).length / runs;
}

export function shareAliveAt(lives: readonly Life[], time: number): number {
  return lives.filter(({ crashed, seconds }) => !crashed || seconds > time).length / lives.length;
}

/** Crashes for each minute played, in each band of speed that any run reached. */
export function hazards(lives: readonly Life[]): number[] {
  return BANDS.flatMap((_, band) => {
    const seconds = lives.reduce((sum, { bands }) => sum + (bands[band] ?? 0), 0);
    const crashes = lives.filter(({ crashed, bands }) => crashed && bands.length === band + 1);
    return seconds ? [crashes.length / seconds * 60] : [];
  });
}
