/**
 * Runs the narrow phase on each pair. It looks ahead: a pair that will meet during the step gets
 * its contact now, with the gap still to close, so the solver stops a fast body at the surface.
 */
import { hypot } from "dino";
import type { Body } from "./body.ts";
import { castShape, collide, createManifold } from "./collision/mod.ts";
import { type Contact, createContact } from "./contact.ts";
import { SPECK } from "./mover.ts";
import { type Pair, pairs } from "./pairs.ts";
import { requestWake, type WakeRequests } from "./sleep.ts";
import { addContactRow } from "./solver/contacts.ts";
import { MARGIN, MIN_BOUNCE_SPEED, SLOP, STEP_SECONDS } from "./units.ts";

/** Corners that overlap by less than this slide past each other, as on a floor of tiles. */
const GRAZE = 2 * SLOP;

/** A body that closes on a surface by less than this share of its speed runs along it. */
const SKIM_SLOPE = 0.02;

const manifold = createManifold();
/** A pair's first body, moved to where it meets the second. */
const ahead = { shape: SPECK, x: 0, y: 0, cos: 1, sin: 0 };

/** Whether the two push each other. Other pairs are only reported. */
function isSolid({ a: { body: a }, b: { body: b } }: Pair): boolean {
  return !a.sensor && !b.sensor && (a.type === "dynamic" || b.type === "dynamic");
}

/** Finds which solid pairs are close, and raises the alarm for sleepers among them. */
export function touchSolids(wakeRequests: WakeRequests): void {
  for (let i = 0; i < pairs.count; i++) {
    const pair = pairs.items[i];
    if (!pair.found || pair.close || !isSolid(pair) || !lookAhead(pair)) continue;
    requestWake(wakeRequests, pair.a.body);
    requestWake(wakeRequests, pair.b.body);
  }
}

function lookAhead(pair: Pair): boolean {
  const { a, b } = pair;
  const dx = a.freeX - b.freeX, dy = a.freeY - b.freeY;
  const swing = a.swing + b.swing, move = Math.sqrt(dx * dx + dy * dy);
  const margin = MARGIN + swing + move;
  const count = collide(a.body, b.body, margin, manifold, GRAZE);
  const { points } = manifold;
  if (count && swing < GRAZE && skims(a.body, b.body)) return false;
  if (count && Math.min(points[0].separation, points[count - 1].separation) <= MARGIN + swing) {
    addContactRow(pair, open(pair, false), manifold, 0, 0);
    return true;
  }
  // Sharp corners that lie diagonally apart have no manifold, but may yet meet.
  if (count === 0 && move <= MARGIN) return false;

  // The nearest side is not always the one that is hit, and a near miss must stay a miss. Where corners
  // come first, the sides that meet are found deeper in than gravity pulls a box between two tiles.
  const deep = -Math.min(MARGIN, (a.body.shape.core + b.body.shape.core) / 2);
  for (const gap of count ? [SLOP + swing, deep] : [deep]) {
    const impact = castShape(a.body, dx, dy, 0, b.body, gap);
    if (!impact) return false;
    const aheadX = dx * impact.fraction, aheadY = dy * impact.fraction;
    ahead.shape = a.body.shape;
    ahead.x = a.body.x + aheadX;
    ahead.y = a.body.y + aheadY;
    ahead.cos = a.body.cos;
    ahead.sin = a.body.sin;
    if (collide(ahead, b.body, margin, manifold, GRAZE) === 0) continue;
    addContactRow(pair, open(pair, false), manifold, aheadX, aheadY);
    return true;
  }
  return false;
}

/**
 * Whether a round shape heads for a corner that it will only brush, as at the seam of two tiles.
 * The contact's slanted normal would throw it into the air.
 */
function skims(a: Body, b: Body): boolean {
  const radius = a.shape.radius + b.shape.radius;
  if (radius === 0) return false;
  const vx = a.vx - b.vx, vy = a.vy - b.vy, speed = hypot(vx, vy);
  const closing = vx * manifold.normalX + vy * manifold.normalY;
  if (speed < MIN_BOUNCE_SPEED || closing < SKIM_SLOPE * speed) return false;
  const seconds = (a.shape.reach + b.shape.reach) / speed + STEP_SECONDS;
  return !castShape(a, vx * seconds, vy * seconds, 0, b, -Math.min(GRAZE, radius / 4));
}

/** Finds which other pairs overlapped at any time in the step. It needs the solver's moves. */
export function touchSensors(): void {
  for (let i = 0; i < pairs.count; i++) {
    const pair = pairs.items[i];
    if (!pair.found || pair.close || isSolid(pair)) continue;
    const { a, b } = pair;
    if (collide(a.body, b.body, 0, manifold) > 0) {
      sense(pair, manifold.points[0], manifold.normalX, manifold.normalY);
    } else {
      const impact = castShape(a.body, a.dx - b.dx, a.dy - b.dy, a.turn, b.body, 0);
      if (impact) sense(pair, impact, -impact.normalX, -impact.normalY);
    }
  }
}

function sense(pair: Pair, at: { x: number; y: number }, normalX: number, normalY: number): void {
  const a = pair.a.body, b = pair.b.body;
  const contact = open(pair, a.sensor || b.sensor);
  pair.touching = true;
  contact.x = at.x;
  contact.y = at.y;
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.speed = Math.max(0, (a.vx - b.vx) * normalX + (a.vy - b.vy) * normalY);
  contact.impulse =
    contact.push1 =
    contact.push2 =
    contact.grip =
      0;
}

function open(pair: Pair, sensor: boolean): Contact {
  pair.close = true;
  pair.contact ??= createContact(pair.a.body.id, pair.b.body.id);
  pair.contact.sensor = sensor;
  return pair.contact;
}
