/**
 * Steps a world in the sandbox's worker, where the same phases run many times faster than in its
 * interpreter. The world crosses as an array of numbers, and comes back the same to the last bit.
 *
 * Each field is written out by name, since the interpreter is slow to loop over a list of them.
 * @module
 */
import type { World } from "../world.ts";
import { CAPACITY } from "./cursor.ts";
import { stepNumbers } from "./step.native.ts";
import { readOutcome, writeWorld } from "./world.ts";

/** The outcome may be this many times as long as the world, with the contacts that are new. */
const ROOM = 3;
/** Each run's worker compiles the phases afresh, which costs more than it saves one ragdoll. */
const FEWEST_BODIES = 20;

let buffer: Float64Array | undefined;

/** Outside the sandbox, packing a world would only add to its cost. */
export function isWorthPacking({ bodies }: World): boolean {
  return bodies.length >= FEWEST_BODIES && "inWorker" in stepNumbers && !!stepNumbers.inWorker;
}

/** @returns false, with the world untouched, if it is too large or has a `convex` shape. */
export function stepPacked(world: World, seconds: number): boolean {
  const cursor = { data: buffer ??= new Float64Array(CAPACITY), at: 0 };
  if (!writeWorld(cursor, world)) return false;
  // The worker is given a copy, so it gets no more than it needs.
  const data = buffer.subarray(0, ROOM * cursor.at);
  if (!stepNumbers(data, seconds)) return false;
  readOutcome({ data, at: 0 }, world);
  return true;
}
