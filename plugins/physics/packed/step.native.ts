/** Steps a world that is given as numbers, which are not trusted, and writes the outcome over them. */
import { runPhases } from "../phases.ts";
import { CAPACITY, Declined, isPastEnd } from "./cursor.ts";
import { readWorld, writeOutcome } from "./world.ts";

/** With `CAPACITY`, this bounds a call's time and memory. A heap in one place has millions. */
const MAX_PAIRS = 10_000;

/** @returns 1 if it stepped the world, or 0 if it declined. */
export function stepNumbers(data: Float64Array, seconds: number): number {
  let pairs = 0;
  function onPair(): void {
    if (++pairs > MAX_PAIRS) throw new Declined();
  }

  try {
    if (data.length > CAPACITY) throw new Declined();
    const world = readWorld({ data, at: 0 });
    const { contacts } = world;
    const movers = runPhases(world, seconds, { onPair });
    const cursor = { data, at: 0 };
    writeOutcome(cursor, world, movers, contacts);
    return isPastEnd(cursor) ? 0 : 1;
  } catch (error) {
    if (error instanceof Declined) return 0;
    throw error;
  }
}
