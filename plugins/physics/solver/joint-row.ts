/** A joint during one step, and the ways in which it acts on its two bodies. */
import type { Joint } from "../joint.ts";
import type { Mover } from "../mover.ts";

export interface JointSolver {
  /** Starts a substep, and applies the last impulses again. */
  warm(row: JointRow, substep: number): void;
  /** One sweep over the velocities. */
  sweep(row: JointRow, substep: number): void;
  /** Moves the bodies back to where the joint wants them, and says whether they were far out. */
  correctPositions(row: JointRow): boolean;
}

export type JointRow = ReturnType<typeof createJointRow>;

export function createJointRow(
  joint: Joint,
  solver: JointSolver,
  a: Mover,
  b: Mover,
  substep: number,
) {
  const { cos: cosA, sin: sinA } = a.body, { cos: cosB, sin: sinB } = b.body;
  return {
    joint,
    solver,
    a,
    b,
    /** From each body's centre to its end of the joint, at the start of the step and now. */
    startAX: cosA * joint.ax - sinA * joint.ay,
    startAY: sinA * joint.ax + cosA * joint.ay,
    startBX: cosB * joint.bx - sinB * joint.by,
    startBY: sinB * joint.bx + cosB * joint.by,
    armAX: 0,
    armAY: 0,
    armBX: 0,
    armBY: 0,
    /** From the first end to the second. */
    apartX: 0,
    apartY: 0,
    /** The impulse that changes the ends' relative velocity by one unit: a symmetric matrix. */
    massXX: 0,
    massXY: 0,
    massYY: 0,
    /** A hinge's inertia about its pivot, and the impulse there that each unit of twist needs. */
    inertia: 0,
    holdX: 0,
    holdY: 0,
    /** A link's direction and length, and the speed that a unit of impulse along it gives. */
    alongX: 0,
    alongY: 0,
    length: 0,
    response: 0,
    /** The running totals of impulse on `b`, for this substep. */
    x: joint.forceX * substep,
    y: joint.forceY * substep,
    limit: joint.limitTorque * substep,
    drive: joint.driveTorque * substep,
  };
}

/** Finds where the joint's ends are by now. */
export function locate(row: JointRow): void {
  const { a, b } = row;
  // With t = tan(turn / 2), a rotation needs no sine. This ratio is within 0.01% of t for the
  // quarter turn that a step allows.
  const tanA = a.turn * (60 - a.turn * a.turn) / (120 - 12 * a.turn * a.turn);
  const tanB = b.turn * (60 - b.turn * b.turn) / (120 - 12 * b.turn * b.turn);
  const sinA = 2 * tanA / (1 + tanA * tanA), cosA = 1 - sinA * tanA;
  const sinB = 2 * tanB / (1 + tanB * tanB), cosB = 1 - sinB * tanB;
  row.armAX = cosA * row.startAX - sinA * row.startAY;
  row.armAY = sinA * row.startAX + cosA * row.startAY;
  row.armBX = cosB * row.startBX - sinB * row.startBY;
  row.armBY = sinB * row.startBX + cosB * row.startBY;
  row.apartX = b.body.x + b.dx + row.armBX - (a.body.x + a.dx + row.armAX);
  row.apartY = b.body.y + b.dy + row.armBY - (a.body.y + a.dy + row.armAY);
}

/** Applies an impulse and a twist to `b`, and their opposites to `a`. */
export function strike(row: JointRow, x: number, y: number, twist: number): void {
  const { a, b } = row;
  a.vx -= x * a.inverseMass;
  a.vy -= y * a.inverseMass;
  a.spin -= (row.armAX * y - row.armAY * x + twist) * a.inverseInertia;
  b.vx += x * b.inverseMass;
  b.vy += y * b.inverseMass;
  b.spin += (row.armBX * y - row.armBY * x + twist) * b.inverseInertia;
}

/** The most that correcting turns a body at once, in radians. Levers hold only for small turns. */
const MAX_TURN = 0.25;

/** As `strike`, but it changes where the bodies are, and not how fast they go. */
export function shift(row: JointRow, x: number, y: number, twist: number): void {
  const { a, b } = row;
  const turnA = (row.armAX * y - row.armAY * x + twist) * a.inverseInertia;
  const turnB = (row.armBX * y - row.armBY * x + twist) * b.inverseInertia;
  const share = MAX_TURN / Math.max(MAX_TURN, turnA, -turnA, turnB, -turnB);
  a.dx -= x * share * a.inverseMass;
  a.dy -= y * share * a.inverseMass;
  a.turn -= turnA * share;
  b.dx += x * share * b.inverseMass;
  b.dy += y * share * b.inverseMass;
  b.turn += turnB * share;
}
