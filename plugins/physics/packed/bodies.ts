/** A body as numbers. Only its motion comes back. */
import { type Body, BODY_TYPES } from "../body.ts";
import type { Shape } from "../shapes.ts";
import { type Cursor, pick } from "./cursor.ts";

/** All that a step reads, but for its shape. */
export function writeBody(cursor: Cursor, body: Body): void {
  const { data } = cursor;
  let { at } = cursor;
  data[at++] = body.id;
  data[at++] = BODY_TYPES.indexOf(body.type);
  data[at++] = body.x;
  data[at++] = body.y;
  data[at++] = body.angle;
  data[at++] = body.vx;
  data[at++] = body.vy;
  data[at++] = body.spin;
  data[at++] = body.mass;
  data[at++] = body.friction;
  data[at++] = body.restitution;
  data[at++] = body.sensor ? 1 : 0;
  data[at++] = body.layer;
  data[at++] = body.mask;
  data[at++] = body.fixedRotation ? 1 : 0;
  data[at++] = body.damping;
  data[at++] = body.spinDamping;
  data[at++] = body.gravityScale;
  data[at++] = body.asleep ? 1 : 0;
  data[at++] = body.cos;
  data[at++] = body.sin;
  data[at++] = body.forceX;
  data[at++] = body.forceY;
  data[at++] = body.torque;
  data[at++] = body.restSeconds;
  data[at++] = body.island;
  cursor.at = at;
}

export function readBody(cursor: Cursor, shape: Shape): Body {
  const { data } = cursor;
  let { at } = cursor;
  const body: Body = {
    id: data[at++],
    shape,
    type: pick(BODY_TYPES, data[at++]),
    x: data[at++],
    y: data[at++],
    angle: data[at++],
    vx: data[at++],
    vy: data[at++],
    spin: data[at++],
    mass: data[at++],
    friction: data[at++],
    restitution: data[at++],
    sensor: data[at++] === 1,
    layer: data[at++],
    mask: data[at++],
    fixedRotation: data[at++] === 1,
    damping: data[at++],
    spinDamping: data[at++],
    gravityScale: data[at++],
    asleep: data[at++] === 1,
    joints: [],
    cos: data[at++],
    sin: data[at++],
    forceX: data[at++],
    forceY: data[at++],
    torque: data[at++],
    restSeconds: data[at++],
    island: data[at++],
    stamp: 0,
  };
  cursor.at = at;
  return body;
}

/** All that a step changes. Of a body that slept through it, that is only how long it has rested. */
export function writeMotion(cursor: Cursor, body: Body, wasAwake: boolean): void {
  const { data } = cursor;
  let { at } = cursor;
  data[at++] = body.restSeconds;
  data[at++] = wasAwake ? 1 : 0;
  if (wasAwake) {
    data[at++] = body.x;
    data[at++] = body.y;
    data[at++] = body.angle;
    data[at++] = body.vx;
    data[at++] = body.vy;
    data[at++] = body.spin;
    data[at++] = body.asleep ? 1 : 0;
    data[at++] = body.cos;
    data[at++] = body.sin;
    data[at++] = body.island;
    data[at++] = body.stamp;
  }
  cursor.at = at;
}

export function readMotion(cursor: Cursor, body: Body): void {
  const { data } = cursor;
  let { at } = cursor;
  body.restSeconds = data[at++];
  const wasAwake = data[at++];
  if (wasAwake) {
    body.x = data[at++];
    body.y = data[at++];
    body.angle = data[at++];
    body.vx = data[at++];
    body.vy = data[at++];
    body.spin = data[at++];
    body.asleep = data[at++] === 1;
    body.cos = data[at++];
    body.sin = data[at++];
    body.island = data[at++];
    body.stamp = data[at++];
    body.forceX = body.forceY = body.torque = 0;
  }
  cursor.at = at;
}
