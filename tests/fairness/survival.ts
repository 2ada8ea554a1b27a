/** Lets the bot with a person's limits play, and keeps count. Only this referee reads the state. */
import type { Runner } from "dino/runner";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { startRun } from "../../core/run.ts";
import { course } from "./courses.ts";
import { createPerson, type Style } from "./person.ts";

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

/** Plays until a crash, the time limit or this many obstacles. */
export function live(preset: string, style: Style, seed: number, obstacles = Infinity): Life {
  const run = startRun(course(preset, seed));
  const state = run.states().runner as Runner;
  const person = createPerson(style, seed);
  const frame = createFrame();
  const bands: number[] = [];
  let passed = 0;
  while (!run.over && passed < obstacles && run.tick < LONGEST_SECONDS * TICKS_PER_SECOND) {
    const band = BANDS.findLastIndex((speed) => state.speed >= speed);
    bands[band] = (bands[band] ?? 0) + 1 / TICKS_PER_SECOND;
    run.draw(PHONE, frame);
    run.step(person(frame));
    if (!run.over && run.events.includes("Passed")) passed++;
  }
  return { seconds: run.tick / TICKS_PER_SECOND, crashed: run.over, passed, bands };
}

export function liveEach(preset: string, style: Style, runs: number, obstacles?: number): Life[] {
  return Array.from({ length: runs }, (_, index) => live(preset, style, index + 1, obstacles));
}

export function shareThroughOpening(preset: string, style: Style): number {
  const { runs, obstacles } = OPENING;
  const lives = liveEach(preset, style, runs, obstacles);
  return lives.filter(({ passed }) => passed >= obstacles).length / runs;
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
