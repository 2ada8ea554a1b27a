/** Matches the broad phase's pairs with the contacts that the world kept from the last step. */
import type { Body } from "./body.ts";
import { findPairs } from "./collision/mod.ts";
import { advance, type Contact, isTouching } from "./contact.ts";
import { FIELD, type Mover } from "./mover.ts";
import { createPool, take } from "./pool.ts";
import { areJoined, type World } from "./world.ts";

/** Two bodies that were close in the last step, or may be in this one. */
export interface Pair {
  /** The one with the lower id. */
  a: Mover;
  b: Mover;
  /** Made only once the shapes prove to be close. */
  contact: Contact | undefined;
  /** The broad phase has found it in this step. */
  found: boolean;
  /** The narrow phase has too. */
  close: boolean;
  touching: boolean;
  /** The index of the next pair listed under the same body, or -1. */
  next: number;
}

/** Old pairs come first and keep their order, which keeps the solver steady. */
export const pairs = createPool((): Pair => ({
  a: FIELD,
  b: FIELD,
  contact: undefined,
  found: false,
  close: false,
  touching: false,
  next: -1,
}));

/** Makes a pair of each contact whose bodies are both still there. */
export function recallPairs(world: World, movers: readonly Mover[]): void {
  const { bodyAt } = world.own;
  pairs.count = 0;
  for (const contact of world.contacts) {
    const a = bodyAt[contact.a], b = bodyAt[contact.b];
    if (a !== undefined && b !== undefined) addPair(movers[a], movers[b], contact);
  }
}

/** Marks each pair that could meet in this step. */
export function markPairs(world: World, movers: readonly Mover[], onPair?: () => void): void {
  findPairs(movers, (first, second) => {
    onPair?.();
    if (!canMeet(world, first.body, second.body)) return;
    const a = first.body.id < second.body.id ? first : second;
    const b = a === first ? second : first;
    const { items } = pairs;
    let at = smallerOf(a, b).firstPair;
    while (at >= 0 && (items[at].a !== a || items[at].b !== b)) at = items[at].next;
    (at >= 0 ? items[at] : addPair(a, b, undefined)).found = true;
  });
}

export function canMeet(world: World, a: Body, b: Body): boolean {
  return (a.layer & b.mask) !== 0 && (b.layer & a.mask) !== 0 &&
    (a.type !== "static" || b.type !== "static") &&
    (a.joints.length === 0 || b.joints.length === 0 || !areJoined(world, a, b));
}

function addPair(a: Mover, b: Mover, contact: Contact | undefined): Pair {
  const pair = take(pairs);
  const keeper = smallerOf(a, b);
  pair.a = a;
  pair.b = b;
  pair.contact = contact;
  pair.found = pair.close = pair.touching = false;
  pair.next = keeper.firstPair;
  keeper.firstPair = pairs.count - 1;
  return pair;
}

/** A pair is listed under its smaller body: few larger ones fit around that, so lists are short. */
function smallerOf(a: Mover, b: Mover): Mover {
  return a.body.shape.reach < b.body.shape.reach ? a : b;
}

/** Moves each contact on by a step. Those that a removal ended come first. */
export function updateContacts(world: World): void {
  const kept = world.contacts.filter((contact) => isOrphan(world, contact) && part(contact));
  for (let i = 0; i < pairs.count; i++) {
    const { a, b, contact, close, touching } = pairs.items[i];
    if (!contact) continue;
    if (close) advance(contact, touching);
    else if (!a.awake && !b.awake) advance(contact, isTouching(contact));
    else if (!part(contact)) continue;
    kept.push(contact);
  }
  world.contacts = kept;
}

/** As `updateContacts`, for a world in which nothing is awake. */
export function idleContacts(world: World): void {
  if (world.contacts.length === 0) return;
  world.contacts = world.contacts.filter((contact) => {
    if (isOrphan(world, contact)) return part(contact);
    advance(contact, isTouching(contact));
    return true;
  });
}

function isOrphan({ own: { bodyAt } }: World, contact: Contact): boolean {
  return bodyAt[contact.a] === undefined || bodyAt[contact.b] === undefined;
}

/** @returns whether the contact has to be kept for a step, to report its end. */
function part(contact: Contact): boolean {
  advance(contact, false);
  contact.impulse =
    contact.push1 =
    contact.push2 =
    contact.grip =
      0;
  return contact.phase === "end";
}
