/** Joints, for the solver: what hinges and links have in common, and the loops over them. */
import { type Joint, UNLIMITED } from "../joint.ts";
import { FIELD, type Mover } from "../mover.ts";
import { joinIslands } from "../sleep.ts";
import type { World } from "../world.ts";
import { hinge } from "./hinge.ts";
import { createJointRow, type JointRow, type JointSolver } from "./joint-row.ts";
import { link } from "./link.ts";

/** The most that the inertias on the two sides of a limited hinge may differ. */
const INERTIA_RATIO = 10;

let rows: JointRow[] = [];

const solverOf = ({ type }: Joint): JointSolver => type === "revolute" ? hinge : link;

export function prepareJoints(world: World, movers: readonly Mover[], substep: number): void {
  const moverOf = (id?: number) => id === undefined ? FIELD : movers[world.own.bodyAt[id] ?? 0];
  rows = [];
  for (const joint of world.joints) {
    const a = moverOf(joint.a), b = moverOf(joint.b);
    if (a.inverseMass + b.inverseMass === 0) continue;
    joinIslands(a, b);
    if (joint.min > -UNLIMITED || joint.max < UNLIMITED) steady(a, b);
    // However slowly a motor turns, it is not at rest.
    if (joint.motorTorque > 0 && joint.motorSpeed !== 0) {
      a.body.restSeconds = b.body.restSeconds = 0;
    }
    rows.push(createJointRow(joint, solverOf(joint), a, b, substep));
  }
}

/**
 * Makes a tiny limb harder to turn. Sweeps pass a load on in proportion to inertia, so a foot could
 * not otherwise hold its limit under a falling body.
 */
function steady(a: Mover, b: Mover): void {
  const most = INERTIA_RATIO * Math.min(a.inverseInertia, b.inverseInertia);
  if (most === 0) return;
  a.inverseInertia = Math.min(a.inverseInertia, most);
  b.inverseInertia = Math.min(b.inverseInertia, most);
}

export function warmJoints(substep: number): void {
  for (let i = 0; i < rows.length; i++) rows[i].solver.warm(rows[i], substep);
}

export function sweepJoints(substep: number): void {
  for (let i = 0; i < rows.length; i++) rows[i].solver.sweep(rows[i], substep);
}

/** @returns whether any was strained. */
export function correctJoints(): boolean {
  let strained = false;
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].solver.correctPositions(rows[i])) strained = true;
  }
  return strained;
}

/** Impulses are kept as forces, so a step may change length. */
export function finishJoints(substep: number): void {
  for (const { joint, x, y, limit, drive } of rows) {
    joint.forceX = x / substep;
    joint.forceY = y / substep;
    joint.limitTorque = limit / substep;
    joint.driveTorque = drive / substep;
  }
}
