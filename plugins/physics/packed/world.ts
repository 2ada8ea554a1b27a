/** A world as numbers, and the outcome of its step: each writer, with its reader under it. */
import type { Body } from "../body.ts";
import type { Contact } from "../contact.ts";
import type { Mover } from "../mover.ts";
import type { Shape } from "../shapes.ts";
import { createWorld, findBody, ITERATIONS, type World } from "../world.ts";
import { readBody, readMotion, writeBody, writeMotion } from "./bodies.ts";
import { readContact, writeContact } from "./contacts.ts";
import { type Cursor, Declined, isPastEnd, read, readList, write } from "./cursor.ts";
import { readForces, readJoint, writeForces, writeJoint } from "./joints.ts";
import { readShape, writeShape } from "./shapes.ts";

const COUNTS = ["awake", "pairs", "contacts", "islands", "swept"] as const;
/** Stands for the earlier place of a contact that the step has made. */
const NEW = -1;

/** @returns whether the array now holds all that a step needs. */
export function writeWorld(cursor: Cursor, world: World): boolean {
  const { bodies, joints, contacts, own: { bodyAt } } = world;
  write(cursor, world.gravityX);
  write(cursor, world.gravityY);
  write(cursor, world.iterations);
  write(cursor, world.sleeping ? 1 : 0);
  write(cursor, bodies.length);
  // Bodies often share a shape with the one before, and then it is written once.
  let shape: Shape | undefined;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!canWrite(body) || bodyAt[body.id] !== i) return false;
    const isNew = body.shape !== shape;
    write(cursor, isNew ? 1 : 0);
    if (isNew) writeShape(cursor, shape = body.shape);
    writeBody(cursor, body);
  }
  write(cursor, joints.length);
  for (const joint of joints) writeJoint(cursor, joint);
  write(cursor, contacts.length);
  for (const contact of contacts) writeContact(cursor, contact);
  return !isPastEnd(cursor);
}

/** A `sensor` of 1 works, but its contacts copy it as it is, and would come back with `true`. */
function canWrite(body: Body): boolean {
  return !body.shape.support && typeof body.sensor === "boolean" &&
    typeof body.asleep === "boolean";
}

export function readWorld(cursor: Cursor): World {
  const world = createWorld();
  const { bodies, joints, own } = world;
  world.gravityX = read(cursor);
  world.gravityY = read(cursor);
  world.iterations = read(cursor);
  if (!ITERATIONS.allows(world.iterations)) throw new Declined();
  world.sleeping = read(cursor) === 1;
  let shape: Shape | undefined;
  readList(cursor, () => {
    if (read(cursor) === 1 || !shape) shape = readShape(cursor);
    const body = readBody(cursor, shape);
    own.bodyAt[body.id] = bodies.push(body) - 1;
  });
  for (const joint of readList(cursor, (id) => readJoint(cursor, id))) {
    own.jointAt[joint.id] = joints.push(joint) - 1;
    for (const end of joint.a === undefined ? [joint.b] : [joint.a, joint.b]) {
      const body = findBody(world, end);
      if (!body) throw new Declined();
      body.joints.push(joint.id);
    }
  }
  world.contacts = readList(cursor, () => readContact(cursor));
  return world;
}

/** `before` is the world's contacts as the step found them. */
export function writeOutcome(
  cursor: Cursor,
  world: World,
  movers: readonly Mover[],
  before: readonly Contact[],
): void {
  const places = new Map(before.map((contact, place) => [contact, place]));
  for (const name of COUNTS) write(cursor, world.counts[name]);
  for (const { body, awake } of movers) writeMotion(cursor, body, awake);
  for (const joint of world.joints) writeForces(cursor, joint);
  write(cursor, world.contacts.length);
  for (const contact of world.contacts) {
    write(cursor, places.get(contact) ?? NEW);
    writeContact(cursor, contact);
  }
}

/** Changes the world's own objects, which a plugin may be holding. */
export function readOutcome(cursor: Cursor, world: World): void {
  for (const name of COUNTS) world.counts[name] = read(cursor);
  for (const body of world.bodies) readMotion(cursor, body);
  for (const joint of world.joints) readForces(cursor, joint);
  world.contacts = readList(cursor, () => {
    const place = read(cursor);
    return readContact(cursor, place === NEW ? undefined : world.contacts[place]);
  });
}
