/** A world is plain data that its caller owns, so it is saved, restored and hashed like any state. */
import type { Body } from "./body.ts";
import type { Contact } from "./contact.ts";
import type { Joint } from "./joint.ts";
import { checkNumbers, FINITE, type Range } from "./refuse.ts";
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
  /** Where the search for an unused id starts. */
  nextId: number;
  /** The engine's own: where each id is in its list, and the settings as the last step saw them. */
  readonly own: { bodyAt: Places; jointAt: Places; stamp: number };
}

type Places = Record<number, number | undefined>;

const ITERATIONS: Range = {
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

/** An id that no body has. */
export function takeId(world: World): number {
  while (world.own.bodyAt[world.nextId] !== undefined) world.nextId++;
  return world.nextId++;
}

/** Takes an item out of a list in constant time, by moving the last into its place. */
export function takeOut<Item extends { id: number }>(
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

/** The body with this id, unless it has been removed. */
export function findBody(world: World, id: number): Body | undefined {
  return world.bodies[world.own.bodyAt[id] ?? world.bodies.length];
}
