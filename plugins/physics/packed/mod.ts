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
const FEWEST_AWAKE = 16;
/** A sleeping body costs more to pack than to step. One that is awake pays for this many. */
const MOST_BODIES_PER_AWAKE = 6;

let buffer: Float64Array | undefined;

/** The result is the same either way. */
export function isWorthPacking({ bodies }: World): boolean {
  // Outside the sandbox, it would only add to the cost.
  if (!("inWorker" in stepNumbers && stepNumbers.inWorker)) return false;
  let awake = 0;
  for (let i = 0; i < bodies.length; i++) if (!bodies[i].asleep) awake++;
  return awake >= FEWEST_AWAKE && bodies.length <= awake * MOST_BODIES_PER_AWAKE;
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
