/** Rigid bodies: making and pushing them, and noticing what was written to them. */
import { cos, sin } from "dino";
import {
  checkNumber,
  checkNumbers,
  FINITE,
  NOT_NEGATIVE,
  POSITIVE,
  refuse,
  SHARE,
  WHOLE,
} from "./validate.ts";
import { isShape, type Shape } from "./shapes.ts";
import { DENSITY } from "./units.ts";

/** The fields of a body that may be written at any time. A write wakes it. */
export interface BodyFields {
  /** From `box`, `circle`, `capsule`, `polygon` or `convex`. */
  shape: Shape;
  /** Forces move a dynamic body (the default), only its velocity a kinematic one, and nothing a static one. */
  type: "dynamic" | "kinematic" | "static";
  /** Its centre, in units. */
  x: number;
  /** Its centre, in units. */
  y: number;
  /** In clockwise radians. It is never wrapped. */
  angle: number;
  /** In units/s. A static body with a velocity is a conveyor belt. */
  vx: number;
  /** In units/s, downwards. */
  vy: number;
  /** In radians/s. */
  spin: number;
  /** By default, its area times its density. */
  mass: number;
  /** 0 is ice, and the default is 0.6. A pair uses the square root of their product. */
  friction: number;
  /** The share of its speed that a bounce keeps, 0 by default. A pair uses the greater. */
  restitution: number;
  /** A sensor reports contacts and stops nothing. */
  sensor: boolean;
  /** Bits, 1 by default. Two bodies meet if each one's layer is in the other's mask. */
  layer: number;
  /** Bits, all by default. */
  mask: number;
  /** Whether nothing but its own `spin` can turn it. */
  fixedRotation: boolean;
  /** How fast its velocity dies away, per second. */
  damping: number;
  /** How fast its spin dies away, per second. */
  spinDamping: number;
  /** 0 floats, and the default is 1. */
  gravityScale: number;
}

/** What a body is made with. Only the shape is needed. */
export interface BodyOptions extends Partial<BodyFields> {
  /** From `box`, `circle`, `capsule`, `polygon` or `convex`. */
  shape: Shape;
  /** By default, one that is not in use. */
  id?: number;
  /** Mass per square unit, if no mass is given. 0.001 by default. */
  density?: number;
}

/** A rigid body. A restore replaces it, so keep its id and not the object. */
export interface Body extends BodyFields {
  /** For `findBody`, joints and contacts. */
  readonly id: number;
  /** It is at rest, and costs almost nothing. */
  asleep: boolean;
  /** The ids of its joints. */
  readonly joints: number[];
  /** @internal Of its angle, as the last step saw it. */
  cos: number;
  /** @internal */
  sin: number;
  /** @internal What `applyForce` has gathered for the next step. */
  forceX: number;
  /** @internal */
  forceY: number;
  /** @internal */
  torque: number;
  /** @internal How long it has been nearly still. */
  restSeconds: number;
  /** @internal Bodies that fell asleep together share this, and wake together. */
  island: number;
  /** @internal See `stampOf`. */
  stamp: number;
}

export const BODY_TYPES = ["dynamic", "kinematic", "static"] as const;
const RANGES = {
  id: WHOLE,
  x: FINITE,
  y: FINITE,
  angle: FINITE,
  vx: FINITE,
  vy: FINITE,
  spin: FINITE,
  mass: POSITIVE,
  friction: NOT_NEGATIVE,
  restitution: SHARE,
  layer: WHOLE,
  mask: WHOLE,
  damping: NOT_NEGATIVE,
  spinDamping: NOT_NEGATIVE,
  gravityScale: FINITE,
};

/** A checked body that is in no world. */
export function createBody(id: number, options: BodyOptions): Body {
  const { shape, density = DENSITY } = options;
  const name = `body ${id}`;
  checkShape(name, shape);
  checkNumber(name, "density", density, POSITIVE);
  const body: Body = {
    id,
    shape,
    type: options.type ?? "dynamic",
    x: options.x ?? 0,
    y: options.y ?? 0,
    angle: options.angle ?? 0,
    vx: options.vx ?? 0,
    vy: options.vy ?? 0,
    spin: options.spin ?? 0,
    mass: options.mass ?? shape.area * density,
    friction: options.friction ?? 0.6,
    restitution: options.restitution ?? 0,
    sensor: options.sensor ?? false,
    layer: options.layer ?? 1,
    mask: options.mask ?? -1,
    fixedRotation: options.fixedRotation ?? false,
    damping: options.damping ?? 0,
    spinDamping: options.spinDamping ?? 0,
    gravityScale: options.gravityScale ?? 1,
    asleep: false,
    joints: [],
    cos: 1,
    sin: 0,
    forceX: 0,
    forceY: 0,
    torque: 0,
    restSeconds: 0,
    island: id,
    stamp: 0,
  };
  checkBody(body);
  acceptFields(body);
  return body;
}

/** Pushes a dynamic body through the next step, in mass × units/s², at a point or its centre. */
export function applyForce(body: Body, x: number, y: number, atX = body.x, atY = body.y): void {
  const torque = leverage("a force", body, x, y, atX, atY);
  if (body.type !== "dynamic") return;
  body.forceX += x;
  body.forceY += y;
  body.torque += torque;
}

/** Strikes a dynamic body, in mass × units/s, at a point or its centre. */
export function applyImpulse(body: Body, x: number, y: number, atX = body.x, atY = body.y): void {
  const twist = leverage("an impulse", body, x, y, atX, atY);
  if (body.type !== "dynamic") return;
  checkNumber(`body ${body.id}`, "mass", body.mass, POSITIVE);
  body.vx += x / body.mass;
  body.vy += y / body.mass;
  if (!body.fixedRotation) body.spin += twist / (body.mass * body.shape.inertia);
}

function leverage(what: string, body: Body, x: number, y: number, atX: number, atY: number) {
  const moment = (atX - body.x) * y - (atY - body.y) * x;
  if (!Number.isFinite(moment)) {
    const ranges = { x: FINITE, y: FINITE, atX: FINITE, atY: FINITE };
    checkBody(body);
    checkNumbers(`${what} on body ${body.id}`, { x, y, atX, atY }, ranges);
  }
  return moment;
}

/** Whether a body was written to since its fields were last accepted. A bad value is refused. */
export function noticeWrites(body: Body): boolean {
  if (stampOf(body) === body.stamp) return false;
  checkBody(body);
  acceptFields(body);
  return true;
}

/** Accepts a body's fields as they are now. */
export function acceptFields(body: Body): void {
  body.cos = body.angle === 0 ? 1 : cos(body.angle);
  body.sin = body.angle === 0 ? 0 : sin(body.angle);
  body.stamp = stampOf(body);
}

/**
 * One number that changes when a field does, and is NaN if any is. Plain data has no setters, and
 * a second copy of each field would double each snapshot. The weights are arbitrary, with enough
 * digits that round changes to two fields do not cancel out.
 */
function stampOf(body: Body): number {
  const { shape, type } = body;
  return body.x * 1.0472931 + body.y * 1.1390157 + body.angle * 1.2718493 +
    body.vx * 1.3904621 + body.vy * 1.4163879 + body.spin * 1.5827043 +
    body.forceX * 1.6451297 + body.forceY * 1.7039561 + body.torque * 1.8296713 +
    body.mass * 1.9574389 + body.friction * 2.0618947 + body.restitution * 2.1983251 +
    body.damping * 2.2347609 + body.spinDamping * 2.3761183 + body.gravityScale * 2.4105937 +
    body.layer * 2.5839e-4 + body.mask * 2.6492e-4 +
    shape?.area * 2.7256071 + shape?.inertia * 2.8914523 +
    (type === "dynamic" ? 0 : type === "static" ? 3.0671 : type === "kinematic" ? 3.1938 : NaN) +
    (body.sensor ? 3.2584 : 0) + (body.fixedRotation ? 3.3149 : 0);
}

function checkBody(body: Body): void {
  const name = `body ${body.id}`;
  checkShape(name, body.shape);
  if (!BODY_TYPES.includes(body.type)) {
    refuse(name, "type", body.type, '"dynamic", "kinematic" or "static"');
  }
  checkNumbers(name, body, RANGES);
}

function checkShape(name: string, shape: Shape): void {
  if (!isShape(shape)) refuse(name, "shape", shape, "a shape, such as box(20, 20)");
}
