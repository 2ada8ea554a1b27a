/** A world is plain data that its caller owns, so it is saved, restored and hashed like any state. */
import { type Body, type BodyOptions, createBody } from "./body.ts";
import type { Contact } from "./contact.ts";
import { createJoint, type Joint, type JointOptions } from "./joint.ts";
import { checkNumbers, FINITE, type Range, refuse } from "./validate.ts";
import { GRAVITY } from "./units.ts";

/** What a world is made with. Each may be changed later. */
export interface WorldOptions {
  /** In units/s². 0 by default. */
  gravityX?: number;
  /** In units/s², downwards. 1800 by default. */
  gravityY?: number;
  /** The solver's sweeps a step, from 1 to 100. More are stiffer and slower. 8 by default. */
  iterations?: number;
  /** Whether bodies at rest stop costing time. True by default. */
  sleeping?: boolean;
}

/** Bodies, the joints between them, and what touched in the last step. */
export interface World extends Required<WorldOptions> {
  /** Removing a body moves the last one into its place. */
  readonly bodies: Body[];
  /** In no fixed order. */
  readonly joints: Joint[];
  /** One for each pair that touches, nearly does, or has just parted. */
  contacts: Contact[];
  /** The work that the last step did. */
  readonly counts: {
    awake: number;
    pairs: number;
    contacts: number;
    islands: number;
    swept: number;
  };
  /** @internal Where the search for an unused id starts. */
  nextId: number;
  /** @internal Where each id is in its list, and the settings as the last step saw them. */
  readonly own: { bodyAt: Places; jointAt: Places; stamp: number };
}

type Places = Record<number, number | undefined>;

export const ITERATIONS: Range = {
  wanted: "a whole number from 1 to 100",
  allows: (value) => Number.isInteger(value) && value >= 1 && value <= 100,
};
const RANGES = { gravityX: FINITE, gravityY: FINITE, iterations: ITERATIONS };

/** An empty world. Keep it in state, and call `stepWorld` each tick. */
export function createWorld(options: WorldOptions = {}): World {
  const { gravityX = 0, gravityY = GRAVITY, iterations = 8, sleeping = true } = options;
  const world = {
    gravityX,
    gravityY,
    iterations,
    sleeping,
    bodies: [],
    joints: [],
    contacts: [],
    counts: { awake: 0, pairs: 0, contacts: 0, islands: 0, swept: 0 },
    nextId: 1,
    own: { bodyAt: {}, jointAt: {}, stamp: 0 },
  };
  noticeSettings(world);
  return world;
}

/** Whether the settings were written to since the last call. Bad ones are refused. */
export function noticeSettings(world: World): boolean {
  const stamp = world.gravityX * Math.PI + world.gravityY * Math.E +
    world.iterations * Math.SQRT2 + (world.sleeping ? 1 : 2);
  if (stamp === world.own.stamp) return false;
  checkNumbers("the world", world, RANGES);
  world.own.stamp = stamp;
  return true;
}

/** The body with this id, unless it has been removed. */
export function findBody(world: World, id: number): Body | undefined {
  return world.bodies[world.own.bodyAt[id] ?? world.bodies.length];
}

/** Adds a body to a world, and returns it. */
export function addBody(world: World, options: BodyOptions): Body {
  const { id = takeId(world) } = options;
  if (findBody(world, id)) refuse("a new body", "id", id, "one that no other body has");
  const body = createBody(id, options);
  world.own.bodyAt[id] = world.bodies.push(body) - 1;
  return body;
}

/** Removes a body and its joints, if it is there. The next step ends its contacts. */
export function removeBody(world: World, id: number): void {
  const joints = findBody(world, id)?.joints ?? [];
  while (joints.length > 0) removeJoint(world, joints[joints.length - 1]);
  takeOut(world.bodies, world.own.bodyAt, id);
}

/** Joins two bodies as they lie now, and returns the joint. */
export function addJoint(world: World, options: JointOptions): Joint {
  const bodyAt = (end: string, id: number) =>
    findBody(world, id) ??
      refuse("a new joint", `end ${end}`, id, "the id of a body in this world");
  const a = options.a === undefined ? undefined : bodyAt("a", options.a);
  const b = bodyAt("b", options.b);
  if (a === b) refuse("a new joint", "end b", b.id, "a different body from end a");
  const joint = createJoint(takeId(world), a, b, options);
  world.own.jointAt[joint.id] = world.joints.push(joint) - 1;
  a?.joints.push(joint.id);
  b.joints.push(joint.id);
  disturbEnds(world, joint);
  return joint;
}

/** The joint with this id, unless it has been removed. */
export function findJoint(world: World, id: number): Joint | undefined {
  return world.joints[world.own.jointAt[id] ?? world.joints.length];
}

/** Removes a joint, if it is there. */
export function removeJoint(world: World, id: number): void {
  const joint = takeOut(world.joints, world.own.jointAt, id);
  if (!joint) return;
  for (const { joints } of bodiesOf(world, joint)) joints.splice(joints.lastIndexOf(id), 1);
  disturbEnds(world, joint);
}

/** Whether a joint keeps two bodies from colliding. */
export function areJoined(world: World, a: Body, b: Body): boolean {
  // The ground may have hundreds of joints, and what touches it has few.
  for (const id of a.joints.length < b.joints.length ? a.joints : b.joints) {
    const joint = findJoint(world, id);
    if (!joint || joint.collide) continue;
    if (joint.a === a.id ? joint.b === b.id : joint.a === b.id && joint.b === a.id) return true;
  }
  return false;
}

function bodiesOf(world: World, { a, b }: Joint): Body[] {
  return (a === undefined ? [b] : [a, b]).flatMap((id) => findBody(world, id) ?? []);
}

/** Makes the next step treat a joint's bodies as written to. */
export function disturbEnds(world: World, joint: Joint): void {
  // The ground would wake all that lies on it.
  for (const body of bodiesOf(world, joint)) if (body.type !== "static") body.stamp++;
}

/** An id that no body has. */
function takeId(world: World): number {
  while (world.own.bodyAt[world.nextId] !== undefined) world.nextId++;
  return world.nextId++;
}

/** Takes an item out of a list in constant time, by moving the last into its place. */
function takeOut<Item extends { id: number }>(
  list: Item[],
  places: Places,
  id: number,
): Item | undefined {
  const place = places[id];
  if (place === undefined) return;
  const item = list[place];
  const last = list[list.length - 1];
  list[place] = last;
  places[last.id] = place;
  list.pop();
  delete places[id];
  return item;
}
