/** Syncs lists of things with the rules' world by id, once before the step and once after. */
import type { Body } from "./body.ts";
import { listOf, type Thing, type ThingOptions, type Things } from "./things.ts";
import { type Binding, createBinding, readThing, resize, writeThing } from "./binding.ts";
import { findBody, removeBody, type World } from "./world.ts";

/** Things with no id of their own count down from -1, each group in a range of this size. */
const IDS_PER_GROUP = 100_000;

/** What syncing remembers. It is state, so a restore brings it back with the things. */
export interface SyncState {
  /** The rules' world, for joints and queries. It steps once a tick, after each `update`. */
  readonly world: World;
  /** @internal Each thing as it was last seen, by id. These names are part of the hash. */
  readonly own: { twins: Record<number, Binding>; count: number };
}

/** One call of `simulate`. */
export interface Group {
  readonly things: Things<Thing>;
  optionsFor(thing: Thing): ThingOptions;
}

/** Like event handlers, groups are declared in `init` and never change, so they are not state. */
const declared = new WeakMap<SyncState, Group[]>();

export function groupsOf(sync: SyncState): Group[] {
  const groups = declared.get(sync) ?? [];
  if (groups.length === 0) declared.set(sync, groups);
  return groups;
}

/** Brings the world up to date with the things, and gives those that are in play, by id. */
export function readThings(sync: SyncState): Map<number, Thing> {
  const groups = groupsOf(sync);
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
      syncBody(sync, groups, group, id, thing);
    }
  }
  if (present.size < sync.own.count) {
    for (const key in sync.own.twins) if (!present.has(+key)) forget(sync, +key);
  }
  return present;
}

/** Moves each dynamic thing to where the step left its body. */
export function writeThings({ world, own }: SyncState, present: Map<number, Thing>): void {
  const { bodies } = world;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const thing = body.type === "dynamic" && present.get(body.id);
    if (thing) writeThing(body, own.twins[body.id], thing);
  }
}

/** One thing's body, ahead of the batch. */
export function readOne(sync: SyncState, thing: Thing): Body | undefined {
  const groups = groupsOf(sync);
  for (let group = 0; group < groups.length; group++) {
    const index = listOf(groups[group].things).indexOf(thing);
    if (index >= 0) return syncBody(sync, groups, group, idOf(thing, group, index), thing);
  }
}

export function findThing(sync: SyncState, id: number): Thing | undefined {
  const group = sync.own.twins[id]?.group;
  const list = listOf(groupsOf(sync)[group]?.things ?? []);
  return list.find((thing, index) => !thing.removed && idOf(thing, group, index) === id);
}

function idOf(thing: Thing, group: number, index: number): number {
  return thing.id ?? -1 - group * IDS_PER_GROUP - index;
}

function syncBody(sync: SyncState, groups: Group[], group: number, id: number, thing: Thing) {
  const { world, own } = sync;
  const binding = own.twins[id];
  const body = findBody(world, id);
  if (body && binding?.group === group) {
    if (thing.w !== binding.w || thing.h !== binding.h) {
      resize(body, binding, thing, groups[group].optionsFor(thing));
    }
    readThing(body, binding, thing);
    return body;
  }
  // A thing that has moved to another list takes on that list's options.
  if (binding) forget(sync, id);
  own.twins[id] = createBinding(world, id, group, thing, groups[group].optionsFor(thing));
  own.count++;
  return findBody(world, id);
}

function forget({ world, own }: SyncState, id: number): void {
  removeBody(world, id);
  delete own.twins[id];
  own.count--;
}
