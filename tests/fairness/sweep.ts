/** The proof, over a range of seeds. */
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { createProgress } from "../progress.ts";
import type { Course } from "./courses.ts";
import { type Goal, prove } from "./proof.ts";

export interface Seeds {
  readonly first: number;
  readonly last: number;
}

/** Names each course that was not beaten, and returns how many there were. */
export function sweep(name: string, { first, last }: Seeds, course: Course, goal?: Goal): number {
  const total = last - first + 1;
  const progress = createProgress(name, total);
  let [failures, played] = [0, 0];
  for (let seed = first; seed <= last; seed++) {
    const { beaten, ticks } = prove(course(seed), goal);
    played += ticks;
    if (!beaten) {
      failures++;
      progress.say(`${name}, seed ${seed}: found no way past tick ${ticks}`);
    }
    progress.advance();
  }
  const hours = (played / TICKS_PER_SECOND / 3600).toFixed(1);
  progress.say(
    `${name}, seeds ${first}-${last}: ${
      total - failures
    } of ${total} beaten, in ${hours} h of play`,
  );
  return failures;
}
