/** Joints as data: making and checking them. The solver's side is in solver/. */
import { cos, hypot, sin } from "dino";
import type { Body } from "./body.ts";
import { checkNumbers, FINITE, NOT_NEGATIVE, POSITIVE, refuse } from "./validate.ts";

interface Ends {
  /** A body's id. Leave it out to fix `b` to the field. */
  a?: number;
  /** The other body's id. */
  b: number;
  /** Whether the two bodies still collide. False by default. */
  collide?: boolean;
}

/** A hinge. */
export interface RevoluteOptions extends Ends {
  /** A hinge. */
  type: "revolute";
  /** The pivot, on the field. */
  x: number;
  /** The pivot, on the field. */
  y: number;
  /** The least `b.angle - a.angle`, in radians. */
  min?: number;
  /** The most `b.angle - a.angle`, in radians. */
  max?: number;
  /** How fast bending dies away, per second. */
  friction?: number;
  /** How fast a motor turns `b`, in radians/s. */
  motorSpeed?: number;
  /** The motor's strength, in mass × units²/s². 0 by default: no motor. */
  motorTorque?: number;
}

/** A rod that keeps its length, a rope that may go slack, or a spring. */
export interface DistanceOptions extends Ends {
  /** A rod, a rope or a spring. */
  type: "distance" | "rope" | "spring";
  /** Where it holds `a`, on the field. By default, its centre. */
  ax?: number;
  /** As `ax`. */
  ay?: number;
  /** Where it holds `b`, on the field. By default, its centre. */
  bx?: number;
  /** As `bx`. */
  by?: number;
  /** In units. By default, as it is now. */
  length?: number;
  /** A spring's swings a second, 2 by default. */
  frequency?: number;
  /** A spring's damping ratio: at 1 it does not overshoot. 0.3 by default. */
  damping?: number;
}

/** What a joint is made with. */
export type JointOptions = RevoluteOptions | DistanceOptions;

/** A joint. The numbers that it was made with may be written at any time. */
export interface Joint {
  /** For `findJoint` and `removeJoint`. */
  readonly id: number;
  /** Its kind. */
  readonly type: JointOptions["type"];
  /** A body's id, unless it is fixed to the field. */
  readonly a: number | undefined;
  /** The other body's id. */
  readonly b: number;
  /** Whether the two still collide. */
  readonly collide: boolean;
  /** Its end on `a`, from that body's centre before turning, or else on the field. */
  ax: number;
  /** As `ax`. */
  ay: number;
  /** Its end on `b`, from that body's centre before turning. */
  bx: number;
  /** As `bx`. */
  by: number;
  /** A hinge's limit, in radians. */
  min: number;
  /** A hinge's limit, in radians. */
  max: number;
  /** A hinge's, per second. */
  friction: number;
  /** In radians/s. */
  motorSpeed: number;
  /** In mass × units²/s². */
  motorTorque: number;
  /** Of a rod, a rope or a spring, in units. */
  length: number;
  /** A spring's swings a second. */
  frequency: number;
  /** A spring's damping ratio. */
  damping: number;
  /** @internal The last forces, which are the next step's first guess. */
  forceX: number;
  /** @internal */
  forceY: number;
  /** @internal */
  limitTorque: number;
  /** @internal */
  driveTorque: number;
  /** @internal See `noticeJoint`. */
  stamp: number;
}

/** Stands for no limit, in radians. Infinity would not survive JSON. */
export const UNLIMITED = 1e9;

export const JOINT_TYPES = ["revolute", "distance", "rope", "spring"] as const;
const RANGES = {
  ax: FINITE,
  ay: FINITE,
  bx: FINITE,
  by: FINITE,
  min: FINITE,
  max: FINITE,
  friction: NOT_NEGATIVE,
  motorSpeed: FINITE,
  motorTorque: NOT_NEGATIVE,
  length: NOT_NEGATIVE,
  frequency: POSITIVE,
  damping: NOT_NEGATIVE,
};

/** A checked joint that is in no world, between two bodies as they lie now. */
export function createJoint(
  id: number,
  a: Body | undefined,
  b: Body,
  options: JointOptions,
): Joint {
  const name = `joint ${id}`;
  if (!JOINT_TYPES.includes(options.type)) {
    refuse(name, "type", options.type, '"revolute", "distance", "rope" or "spring"');
  }
  const hinge: Partial<RevoluteOptions> = options.type === "revolute" ? options : {};
  const link: Partial<DistanceOptions> = options.type === "revolute" ? {} : options;
  const point = (field: string, value: number | undefined) =>
    value !== undefined && Number.isFinite(value)
      ? value
      : refuse(name, field, value, FINITE.wanted);
  const pivot = options.type === "revolute" && { x: point("x", hinge.x), y: point("y", hinge.y) };
  const from = pivot || { x: point("ax", link.ax ?? a?.x), y: point("ay", link.ay ?? a?.y) };
  const to = pivot || { x: point("bx", link.bx ?? b.x), y: point("by", link.by ?? b.y) };
  const onA = a ? seenFrom(a, from) : from;
  const onB = seenFrom(b, to);

  const joint: Joint = {
    id,
    type: options.type,
    a: a?.id,
    b: b.id,
    collide: options.collide ?? false,
    ax: onA.x,
    ay: onA.y,
    bx: onB.x,
    by: onB.y,
    min: Math.max(hinge.min ?? -UNLIMITED, -UNLIMITED),
    max: Math.min(hinge.max ?? UNLIMITED, UNLIMITED),
    friction: hinge.friction ?? 0,
    motorSpeed: hinge.motorSpeed ?? 0,
    motorTorque: hinge.motorTorque ?? 0,
    length: link.length ?? hypot(to.x - from.x, to.y - from.y),
    frequency: link.frequency ?? 2,
    damping: link.damping ?? 0.3,
    forceX: 0,
    forceY: 0,
    limitTorque: 0,
    driveTorque: 0,
    stamp: 0,
  };
  noticeJoint(joint);
  return joint;
}

/** Whether a joint was written to since the last call. A bad value is refused. */
export function noticeJoint(joint: Joint): boolean {
  // As for a body. The limits are scaled, so that having none does not drown the other fields.
  const stamp = 1 + joint.ax * 1.0472931 + joint.ay * 1.1390157 + joint.bx * 1.2718493 +
    joint.by * 1.3904621 + joint.min * 1.4163e-3 + joint.max * 1.5827e-3 +
    joint.friction * 1.6451297 + joint.motorSpeed * 1.7039561 + joint.motorTorque * 1.8296e-3 +
    joint.length * 1.9574389 + joint.frequency * 2.0618947 + joint.damping * 2.1983251;
  if (stamp === joint.stamp) return false;
  const name = `joint ${joint.id}`;
  checkNumbers(name, joint, RANGES);
  if (joint.min > joint.max) refuse(name, "min", joint.min, `at most its max, ${joint.max}`);
  joint.stamp = stamp;
  return true;
}

function seenFrom(body: Body, point: { x: number; y: number }) {
  const [x, y] = [point.x - body.x, point.y - body.y];
  const [c, s] = [cos(body.angle), sin(body.angle)];
  return { x: c * x + s * y, y: c * y - s * x };
}
