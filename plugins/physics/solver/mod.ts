/**
 * The solver: projected Gauss-Seidel. A sweep visits each contact and joint in turn, finds the
 * impulse that would satisfy it alone, and clamps its running total to what it can give. Totals
 * carry over as the next first guess, so a stack's weight is not found afresh each time.
 *
 * Each sweep has a short substep of its own. A game's gravity is strong for the size of its
 * things, and what a sweep leaves unsolved shrinks with the square of the time that it covers.
 * Overlap and drift are corrected by moving bodies, never by speeding them up, so nothing explodes.
 * @module
 */
import type { Mover } from "../mover.ts";
import { MAX_SPIN, STEP_SECONDS } from "../units.ts";
import type { World } from "../world.ts";
import {
  bounceContacts,
  correctContacts,
  finishContacts,
  prepareContacts,
  sweepContacts,
  warmContacts,
} from "./contacts.ts";
import { correctJoints, finishJoints, prepareJoints, sweepJoints, warmJoints } from "./joints.ts";

/** Little goes astray in one substep, so correcting after each would be wasted. */
const SUBSTEPS_PER_CORRECTION = 4;
/** One is exact for a lone pair. A second passes the blow on to what they lean against. */
const BOUNCE_SWEEPS = 2;

/** Finds each mover's move and its new velocity. */
export function solve(world: World, movers: readonly Mover[], seconds: number): void {
  const moving = movers.filter(({ awake, body }) => awake && body.type !== "static");
  const { iterations } = world;
  const substep = seconds / iterations;
  const maxSpin = MAX_SPIN * STEP_SECONDS / seconds;
  prepareJoints(world, movers, substep);
  prepareContacts(substep);
  let strained = false;
  for (let left = iterations - 1; left >= 0; left--) {
    accelerate(moving, substep);
    warmJoints(substep);
    warmContacts(substep);
    // Contacts have the last word: a stretched joint looks better than a limb in the floor.
    sweepJoints(substep);
    sweepContacts();
    move(moving, substep, maxSpin);
    if (left % SUBSTEPS_PER_CORRECTION === 0) strained = correctPositions();
  }
  for (let left = iterations; strained && left > 0; left--) strained = correctPositions();
  finishJoints(substep);
  finishContacts(substep);
  bounceContacts(BOUNCE_SWEEPS);
}

/** @returns whether a joint was far enough out to be seen, as after a crash. */
function correctPositions(): boolean {
  const strained = correctJoints();
  correctContacts();
  return strained;
}

function accelerate(movers: readonly Mover[], seconds: number): void {
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (mover.inverseMass === 0) continue;
    // Dividing stays stable however strong the damping is.
    const kept = 1 / (1 + mover.body.damping * seconds);
    mover.vx = (mover.vx + mover.ax * seconds) * kept;
    mover.vy = (mover.vy + mover.ay * seconds) * kept;
    mover.spin = (mover.spin + mover.spinUp * seconds) / (1 + mover.body.spinDamping * seconds);
  }
}

function move(movers: readonly Mover[], seconds: number, maxSpin: number): void {
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    if (mover.spin > maxSpin) mover.spin = maxSpin;
    else if (mover.spin < -maxSpin) mover.spin = -maxSpin;
    mover.dx += mover.vx * seconds;
    mover.dy += mover.vy * seconds;
    mover.turn += mover.spin * seconds;
  }
}
