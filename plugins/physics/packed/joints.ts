/** A joint as numbers. Only its forces come back. */
import { type Joint, JOINT_TYPES } from "../joint.ts";
import { type Cursor, pick, read, write } from "./cursor.ts";

export function writeJoint(cursor: Cursor, joint: Joint): void {
  const { data } = cursor;
  let { at } = cursor;
  data[at++] = joint.a ?? NaN;
  data[at++] = JOINT_TYPES.indexOf(joint.type);
  data[at++] = joint.collide ? 1 : 0;
  data[at++] = joint.b;
  data[at++] = joint.ax;
  data[at++] = joint.ay;
  data[at++] = joint.bx;
  data[at++] = joint.by;
  data[at++] = joint.min;
  data[at++] = joint.max;
  data[at++] = joint.friction;
  data[at++] = joint.motorSpeed;
  data[at++] = joint.motorTorque;
  data[at++] = joint.length;
  data[at++] = joint.frequency;
  data[at++] = joint.damping;
  data[at++] = joint.forceX;
  data[at++] = joint.forceY;
  data[at++] = joint.limitTorque;
  data[at++] = joint.driveTorque;
  cursor.at = at;
}

export function readJoint(cursor: Cursor, id: number): Joint {
  const { data } = cursor;
  let { at } = cursor;
  const a = data[at++];
  const joint: Joint = {
    id,
    a: Number.isNaN(a) ? undefined : a,
    type: pick(JOINT_TYPES, data[at++]),
    collide: data[at++] === 1,
    b: data[at++],
    ax: data[at++],
    ay: data[at++],
    bx: data[at++],
    by: data[at++],
    min: data[at++],
    max: data[at++],
    friction: data[at++],
    motorSpeed: data[at++],
    motorTorque: data[at++],
    length: data[at++],
    frequency: data[at++],
    damping: data[at++],
    forceX: data[at++],
    forceY: data[at++],
    limitTorque: data[at++],
    driveTorque: data[at++],
    stamp: 0,
  };
  cursor.at = at;
  return joint;
}

export function writeForces(cursor: Cursor, joint: Joint): void {
  write(cursor, joint.forceX);
  write(cursor, joint.forceY);
  write(cursor, joint.limitTorque);
  write(cursor, joint.driveTorque);
}

export function readForces(cursor: Cursor, joint: Joint): void {
  joint.forceX = read(cursor);
  joint.forceY = read(cursor);
  joint.limitTorque = read(cursor);
  joint.driveTorque = read(cursor);
}
