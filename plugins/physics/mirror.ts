/** The rules' world mirrors lists of things by id, in one batch before the step and one after. */
import type { Body } from "./body.ts";
import { listOf, type Thing, type ThingOptions, type Things } from "./things.ts";
import { createTwin, readThing, resize, type Twin, writeThing } from "./twin.ts";
import { findBody, removeBody, type World } from "./world.ts";

/** Things with no id of their own count down from -1, each group in a range of this size. */
const IDS_PER_GROUP = 100_000;

/** All that the mirror remembers. It is state, so a restore brings it back with the things. */
export interface Mirror {
  /** The rules' world, for joints and queries. It steps once a tick, after each `update`. */
  readonly world: World;
  /** @internal Each thing as it was last seen, by id. */
  readonly own: { twins: Record<number, Twin>; count: number };
}

/** One call of `simulate`. */
export interface Group {
  readonly things: Things<Thing>;
  optionsFor(thing: Thing): ThingOptions;
}

/** Like event handlers, groups are declared in `init` and never change, so they are not state. */
const declared = new WeakMap<Mirror, Group[]>();

export function groupsOf(mirror: Mirror): Group[] {
  const groups = declared.get(mirror) ?? [];
  if (groups.length === 0) declared.set(mirror, groups);
  return groups;
}

/** Brings the world up to date with the things, and gives those that are in play, by id. */
export function readThings(mirror: Mirror): Map<number, Thing> {
  const groups = groupsOf(mirror);
  const present = new Map<number, Thing>();
  for (let group = 0; group < groups.length; group++) {
    const list = listOf(groups[group].things);
    for (let index = 0; index < list.length; index++) {
      const thing = list[index];
      if (thing.removed) continue;
      const id = idOf(thing, group, index);
      if (present.has(id)) {
        throw new Error(`Two simulated things have the id ${id}. Simulate each thing only once.`);
      }
      present.set(id, thing);
      reflect(mirror, groups, group, id, thing);
    }
  }
  if (present.size < mirror.own.count) {
    for (const key in mirror.own.twins) if (!present.has(+key)) forget(mirror, +key);
  }
  return present;
}

/** Moves each dynamic thing to where the step left its body. */
export function writeThings({ world, own }: Mirror, present: Map<number, Thing>): void {
  const { bodies } = world;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const thing = body.type === "dynamic" && present.get(body.id);
    if (thing) writeThing(body, own.twins[body.id], thing);
  }
}

/** One thing's body, ahead of the batch. */
export function readOne(mirror: Mirror, thing: Thing): Body | undefined {
  const groups = groupsOf(mirror);
  for (let group = 0; group < groups.length; group++) {
    const index = listOf(groups[group].things).indexOf(thing);
    if (index >= 0) return reflect(mirror, groups, group, idOf(thing, group, index), thing);
  }
}

export function findThing(mirror: Mirror, id: number): Thing | undefined {
  const group = mirror.own.twins[id]?.group;
  const list = listOf(groupsOf(mirror)[group]?.things ?? []);
  return list.find((thing, index) => !thing.removed && idOf(thing, group, index) === id);
}

function idOf(thing: Thing, group: number, index: number): number {
  return thing.id ?? -1 - group * IDS_PER_GROUP - index;
}

function reflect(mirror: Mirror, groups: Group[], group: number, id: number, thing: Thing) {
  const { world, own } = mirror;
  const twin = own.twins[id];
  const body = findBody(world, id);
  if (body && twin?.group === group) {
    if (thing.w !== twin.w || thing.h !== twin.h) {
      resize(body, twin, thing, groups[group].optionsFor(thing));
    }
    readThing(body, twin, thing);
    return body;
  }
  // A thing that has moved to another list takes on that list's options.
  if (twin) forget(mirror, id);
  own.twins[id] = createTwin(world, id, group, thing, groups[group].optionsFor(thing));
  own.count++;
  return findBody(world, id);
}

function forget({ world, own }: Mirror, id: number): void {
  removeBody(world, id);
  delete own.twins[id];
  own.count--;
}
