/** Islands are bodies that lean or hang on each other. They fall asleep, and wake, as one. */
import { type Body, noticeWrites } from "./body.ts";
import { isTouching } from "./contact.ts";
import { noticeJoint } from "./joint.ts";
import type { Mover } from "./mover.ts";
import { REST_SECONDS, REST_SPEED } from "./units.ts";
import { disturbEnds, findBody, noticeSettings, type World } from "./world.ts";

/** The islands that are to wake. */
export type WakeRequests = Set<number>;

/**
 * Wakes what was written to, and what relied on a body that has been moved or removed.
 *
 * @returns whether anything is awake.
 */
export function wakeDisturbed(world: World): boolean {
  const wakeRequests: WakeRequests = new Set();
  const everything = noticeSettings(world);
  for (const joint of world.joints) if (noticeJoint(joint)) disturbEnds(world, joint);
  let awake = 0;
  for (const body of world.bodies) {
    if (noticeWrites(body) || everything) {
      requestWake(wakeRequests, body);
      body.asleep = false;
      body.restSeconds = 0;
    }
    if (!body.asleep) awake++;
  }
  if (awake > 0 && awake === world.bodies.length) return true;

  const wakeEither = (a: Body | undefined, b: Body | undefined) => {
    if (a?.asleep && b?.asleep) return;
    if (a && !b?.asleep) requestWake(wakeRequests, a);
    if (b && !a?.asleep) requestWake(wakeRequests, b);
  };
  for (const contact of world.contacts) {
    if (contact.sensor || !isTouching(contact)) continue;
    wakeEither(findBody(world, contact.a), findBody(world, contact.b));
  }
  for (const { a, b } of world.joints) {
    if (a !== undefined) wakeEither(findBody(world, a), findBody(world, b));
  }
  return wakeIslands(world, wakeRequests) || awake > 0;
}

/** Asks for a body's island to wake. Being touched does not wake the ground. */
export function requestWake(wakeRequests: WakeRequests, body: Body): void {
  if (body.asleep && body.type === "dynamic") wakeRequests.add(body.island);
}

/** @returns whether there were any. */
export function wakeIslands(world: World, wakeRequests: WakeRequests): boolean {
  if (wakeRequests.size === 0) return false;
  for (const body of world.bodies) {
    if (!body.asleep || body.type !== "dynamic" || !wakeRequests.has(body.island)) continue;
    body.asleep = false;
    body.restSeconds = 0;
  }
  wakeRequests.clear();
  return true;
}

/** Puts two bodies in one island. The ground joins none, or all would be one. */
export function joinIslands(a: Mover, b: Mover): void {
  if (a.inverseMass > 0 && b.inverseMass > 0) {
    const first = leaderOf(a), second = leaderOf(b);
    if (first !== second) second.leader = first;
  } else if (a.inverseMass > 0 ? b.awake : a.awake) {
    // What a platform carries stays awake, however slow the ride.
    a.body.restSeconds = b.body.restSeconds = 0;
  }
}

function leaderOf(mover: Mover): Mover {
  // Skipping every other link keeps the paths short.
  while (mover.leader) mover = mover.leader = mover.leader.leader ?? mover.leader;
  return mover;
}

/** Puts to sleep each island that has rested for long enough, and counts them all. */
export function sleepRested(world: World, awake: readonly Mover[], seconds: number): void {
  for (const mover of awake) mover.islandRest = Infinity;
  for (const mover of awake) {
    const { body, vx, vy, spin } = mover;
    if (body.type !== "dynamic") {
      body.asleep = body.type === "static" || (vx === 0 && vy === 0 && spin === 0);
      continue;
    }
    // Being pushed out of an overlap is movement too, though it leaves no velocity.
    const { reach } = body.shape;
    const speed = Math.max(
      Math.sqrt(vx * vx + vy * vy) + Math.abs(spin) * reach,
      (Math.abs(mover.dx) + Math.abs(mover.dy)) / seconds,
    );
    body.restSeconds = world.sleeping && speed < REST_SPEED ? body.restSeconds + seconds : 0;
    const leader = leaderOf(mover);
    leader.islandRest = Math.min(leader.islandRest, body.restSeconds);
    if (leader === mover) world.counts.islands++;
  }
  for (const mover of awake) {
    const leader = leaderOf(mover);
    if (mover.body.type !== "dynamic" || leader.islandRest < REST_SECONDS) continue;
    mover.body.asleep = true;
    mover.body.island = leader.body.id;
    mover.vx = mover.vy = mover.spin = 0;
  }
}
