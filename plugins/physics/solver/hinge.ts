/**
 * The revolute joint. Each twist comes with the impulse that keeps the pivot together, so limits and
 * pivot are solved as one. Solved in turn they undo each other, and a small limb trembles.
 */
import { STRAIN } from "../units.ts";
import { type JointRow, type JointSolver, locate, shift, strike } from "./joint-row.ts";

/** How far past a limit is left alone, in radians. */
const BEND_SLOP = 0.005;
/** And how far could be seen. */
const BEND_STRAIN = 0.03;

export const hinge: JointSolver = {
  warm(row) {
    weigh(row);
    strike(row, row.x, row.y, row.limit + row.drive);
  },

  sweep(row, substep) {
    const { a, b, joint, inertia, holdX, holdY } = row;
    const vx = b.vx - b.spin * row.armBY - a.vx + a.spin * row.armAY;
    const vy = b.vy + b.spin * row.armBX - a.vy - a.spin * row.armAX;
    let twist = 0;
    if (inertia > 0) {
      // How fast it would bend with the pivot held and no twist, then driven, then within limits.
      const before = row.limit + row.drive;
      const free = b.spin - a.spin + holdX * vx + holdY * vy - before / inertia;
      let driven = free / (1 + joint.friction * substep);
      if (joint.motorTorque > 0) {
        const most = joint.motorTorque * substep / inertia;
        driven += Math.max(-most, Math.min(most, joint.motorSpeed - driven));
      }
      const bend = b.body.angle + b.turn - a.body.angle - a.turn;
      const slowest = bend > joint.min ? (joint.min - bend) / substep : 0;
      const fastest = bend < joint.max ? (joint.max - bend) / substep : 0;
      const allowed = driven < slowest ? slowest : driven > fastest ? fastest : driven;
      row.drive = (driven - free) * inertia;
      row.limit = (allowed - driven) * inertia;
      twist = row.limit + row.drive - before;
    }
    const x = holdX * twist - row.massXX * vx - row.massXY * vy;
    const y = holdY * twist - row.massXY * vx - row.massYY * vy;
    row.x += x;
    row.y += y;
    strike(row, x, y, twist);
  },

  correctPositions(row) {
    weigh(row);
    const { a, b, joint, apartX, apartY, holdX, holdY } = row;
    const bend = b.body.angle + b.turn - a.body.angle - a.turn + holdX * apartX + holdY * apartY;
    const min = joint.min - BEND_SLOP, max = joint.max + BEND_SLOP;
    const unbend = bend < min ? min - bend : bend > max ? max - bend : 0;
    const twist = unbend * row.inertia;
    const x = holdX * twist - row.massXX * apartX - row.massXY * apartY;
    const y = holdY * twist - row.massXY * apartX - row.massYY * apartY;
    shift(row, x, y, twist);
    return Math.abs(unbend) > BEND_STRAIN || apartX * apartX + apartY * apartY > STRAIN * STRAIN;
  },
};

/** Works out how the two bodies, as they lie now, answer an impulse at the pivot and a twist. */
function weigh(row: JointRow): void {
  locate(row);
  const { a, b, armAX, armAY, armBX, armBY } = row;
  const linear = a.inverseMass + b.inverseMass;
  const turnA = a.inverseInertia, turnB = b.inverseInertia;
  const xx = linear + turnA * armAY * armAY + turnB * armBY * armBY;
  const xy = -turnA * armAX * armAY - turnB * armBX * armBY;
  const yy = linear + turnA * armAX * armAX + turnB * armBX * armBX;
  const determinant = xx * yy - xy * xy;
  row.massXX = yy / determinant;
  row.massXY = -xy / determinant;
  row.massYY = xx / determinant;

  // The speed at which a unit of twist alone would part the pivot.
  const partX = -turnA * armAY - turnB * armBY, partY = turnA * armAX + turnB * armBX;
  row.holdX = -row.massXX * partX - row.massXY * partY;
  row.holdY = -row.massXY * partX - row.massYY * partY;
  const response = turnA + turnB + partX * row.holdX + partY * row.holdY;
  row.inertia = response > 0 ? 1 / response : 0;
}
