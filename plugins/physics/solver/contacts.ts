/**
 * Contacts, for the solver. Each pushes at one or two points, and grips along the line through them.
 * Its geometry is fixed for the step, so a gap is a linear function of how the bodies have moved.
 *
 * These loops are where a step's time goes. They are written out, since the sandbox inlines nothing.
 */
import type { Manifold } from "../collision/mod.ts";
import { type Contact, createContact, NO_FEATURE } from "../contact.ts";
import { FIELD } from "../mover.ts";
import type { Pair } from "../pairs.ts";
import { createPool, take } from "../pool.ts";
import { joinIslands } from "../sleep.ts";
import { MAX_PUSH, MIN_BOUNCE_SPEED, SLOP } from "../units.ts";

/** The share of an overlap that one sweep corrects. All at once, a stack would rattle. */
const CORRECTION_SHARE = 0.2;
/** Two points count as one when their system is this near to having no single solution. */
const DEGENERATE = 1e-4;

/** A contact whose grip changes its sliding by more than this, in units/s, is solved again. */
const JOLT_SPEED = 1;
const MAX_REPEATS = 4;

const NO_CONTACT = createContact(0, 0);

function createRow() {
  return {
    pair: { touching: false },
    contact: NO_CONTACT,
    a: FIELD,
    b: FIELD,
    hasTwoPoints: false,
    normalX: 0,
    normalY: 0,
    friction: 0,
    restitution: 0,
    /** The lever on each body, of each point's push and of the grip. */
    leverA1: 0,
    leverB1: 0,
    leverA2: 0,
    leverB2: 0,
    gripLeverA: 0,
    gripLeverB: 0,
    /** At the start of the step. */
    gap1: 0,
    gap2: 0,
    /** The speed that a unit of impulse at one point gives to the same or the other. */
    response11: 0,
    response12: 0,
    response22: 0,
    inverseDeterminant: 0,
    gripMass: 0,
    /** The least speed at which each point must part. It is negative while there is a gap. */
    least1: 0,
    least2: 0,
    /** How fast each point was closing before the step. */
    closing1: 0,
    closing2: 0,
    /** The running totals of impulse for this substep, and the push of all of them. */
    push1: 0,
    push2: 0,
    grip: 0,
    pushed: 0,
  };
}

type Row = ReturnType<typeof createRow>;

export const contactRows = createPool(createRow);

/** `aheadX, aheadY` is how far the first body was moved to find the manifold. */
export function addContactRow(
  pair: Pair,
  contact: Contact,
  { normalX, normalY, points, count }: Manifold,
  aheadX: number,
  aheadY: number,
): void {
  const row = take(contactRows);
  const a = pair.a.body, b = pair.b.body;
  const first = points[0], second = points[count - 1];
  const ax = a.x + aheadX, ay = a.y + aheadY;
  const closed = aheadX * normalX + aheadY * normalY;
  row.pair = pair;
  row.contact = contact;
  row.a = pair.a;
  row.b = pair.b;
  row.hasTwoPoints = count === 2;
  row.normalX = contact.normalX = normalX;
  row.normalY = contact.normalY = normalY;
  row.friction = Math.sqrt(a.friction * b.friction);
  row.restitution = Math.max(a.restitution, b.restitution);
  row.gap1 = first.separation + closed;
  row.gap2 = second.separation + closed;
  row.leverA1 = (first.x - ax) * normalY - (first.y - ay) * normalX;
  row.leverB1 = (first.x - b.x) * normalY - (first.y - b.y) * normalX;
  row.leverA2 = (second.x - ax) * normalY - (second.y - ay) * normalX;
  row.leverB2 = (second.x - b.x) * normalY - (second.y - b.y) * normalX;

  // A point lies midway across its gap, but each body is gripped at its own surface.
  const nearer = first.separation < second.separation ? first : second;
  const halfGap = nearer.separation / 2;
  row.gripLeverA = (nearer.x - ax) * normalX + (nearer.y - ay) * normalY - halfGap;
  row.gripLeverB = (nearer.x - b.x) * normalX + (nearer.y - b.y) * normalY + halfGap;
  const isFlat = Math.abs(first.separation - second.separation) < 2 * SLOP;
  contact.x = isFlat ? (first.x + second.x) / 2 : nearer.x;
  contact.y = isFlat ? (first.y + second.y) / 2 : nearer.y;

  row.push1 = lastPush(contact, first.id);
  row.push2 = count === 2 ? lastPush(contact, second.id) : 0;
  contact.feature1 = first.id;
  contact.feature2 = count === 2 ? second.id : NO_FEATURE;
}

function lastPush({ feature1, push1, feature2, push2 }: Contact, feature: number): number {
  return feature === feature1 ? push1 : feature === feature2 ? push2 : 0;
}

/** Works out what depends on mass, which is known only when all that will wake has woken. */
export function prepareContacts(substep: number): void {
  const { items, count } = contactRows;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const { a, b, leverA1, leverB1, leverA2, leverB2, gripLeverA, gripLeverB } = row;
    const linear = a.inverseMass + b.inverseMass;
    const turnA = a.inverseInertia, turnB = b.inverseInertia;
    joinIslands(a, b);
    row.response11 = linear + turnA * leverA1 * leverA1 + turnB * leverB1 * leverB1;
    row.response12 = linear + turnA * leverA1 * leverA2 + turnB * leverB1 * leverB2;
    row.response22 = linear + turnA * leverA2 * leverA2 + turnB * leverB2 * leverB2;
    row.gripMass = 1 / (linear + turnA * gripLeverA * gripLeverA + turnB * gripLeverB * gripLeverB);
    const diagonal = row.response11 * row.response22;
    const determinant = diagonal - row.response12 * row.response12;
    if (row.hasTwoPoints && determinant <= DEGENERATE * diagonal) keepNearerPoint(row);
    row.inverseDeterminant = row.hasTwoPoints ? 1 / determinant : 0;

    const closing = (a.vx - b.vx) * row.normalX + (a.vy - b.vy) * row.normalY;
    row.closing1 = closing + a.spin * row.leverA1 - b.spin * row.leverB1;
    row.closing2 = closing + a.spin * row.leverA2 - b.spin * row.leverB2;
    row.push1 *= substep;
    row.push2 *= substep;
    row.grip = row.contact.grip * substep;
    row.pushed = -(row.push1 + row.push2);
  }
}

function keepNearerPoint(row: Row): void {
  if (row.gap2 < row.gap1) {
    row.gap1 = row.gap2;
    row.leverA1 = row.leverA2;
    row.leverB1 = row.leverB2;
    row.response11 = row.response22;
  }
  row.hasTwoPoints = false;
  row.push1 += row.push2;
  row.push2 = 0;
}

/** Starts a substep: applies the last impulses again, and sees how much gap is left to close. */
export function warmContacts(substep: number): void {
  const { items, count } = contactRows;
  const rate = 1 / substep;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const { a, b, normalX, normalY, leverA1, leverB1, leverA2, leverB2, push1, push2, grip } = row;
    const opened = (b.dx - a.dx) * normalX + (b.dy - a.dy) * normalY;
    const gap1 = row.gap1 + opened + b.turn * leverB1 - a.turn * leverA1;
    const gap2 = row.gap2 + opened + b.turn * leverB2 - a.turn * leverA2;
    row.least1 = gap1 > 0 ? -gap1 * rate : 0;
    row.least2 = gap2 > 0 ? -gap2 * rate : 0;

    const push = push1 + push2;
    if (push === 0 && grip === 0) continue;
    const x = push * normalX - grip * normalY, y = push * normalY + grip * normalX;
    row.pushed += push;
    a.vx -= x * a.inverseMass;
    a.vy -= y * a.inverseMass;
    a.spin -= (push1 * leverA1 + push2 * leverA2 + grip * row.gripLeverA) * a.inverseInertia;
    b.vx += x * b.inverseMass;
    b.vy += y * b.inverseMass;
    b.spin += (push1 * leverB1 + push2 * leverB2 + grip * row.gripLeverB) * b.inverseInertia;
  }
}

/** One sweep over the velocities. */
export function sweepContacts(): void {
  const { items, count } = contactRows;
  let repeats = 0;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const { a, b, normalX, normalY, leverA1, leverB1, leverA2, leverB2, push1, push2 } = row;
    const { gripLeverA, gripLeverB, response11 } = row;
    const turnA = a.inverseInertia, turnB = b.inverseInertia;
    const vx = b.vx - a.vx, vy = b.vy - a.vy;
    let spinA = a.spin, spinB = b.spin;

    // How far each point would fall short of its least speed, with no push at all.
    const parting = vx * normalX + vy * normalY;
    let short1 = row.least1 - parting - spinB * leverB1 + spinA * leverA1 + response11 * push1;
    let new1 = 0, new2 = 0;
    if (row.hasTwoPoints) {
      // Solved one after the other, the two points would rock a tall stack over.
      const { response12, response22 } = row;
      short1 += response12 * push2;
      const short2 = row.least2 - parting - spinB * leverB2 + spinA * leverA2 +
        response12 * push1 + response22 * push2;
      new1 = (response22 * short1 - response12 * short2) * row.inverseDeterminant;
      new2 = (response11 * short2 - response12 * short1) * row.inverseDeterminant;
      if (new1 < 0 || new2 < 0) {
        // One would have to pull. The first pushes alone if that also clears the second.
        new1 = short1 > 0 ? short1 / response11 : 0;
        new2 = 0;
        if (response12 * new1 < short2) {
          new1 = 0;
          new2 = short2 > 0 ? short2 / response22 : 0;
        }
      }
    } else if (short1 > 0) new1 = short1 / response11;
    const more1 = new1 - push1, more2 = new2 - push2;
    spinA -= (more1 * leverA1 + more2 * leverA2) * turnA;
    spinB += (more1 * leverB1 + more2 * leverB2) * turnB;

    const sliding = vy * normalX - vx * normalY + spinB * gripLeverB - spinA * gripLeverA;
    const most = row.friction * (new1 + new2);
    let grip = row.grip - sliding * row.gripMass;
    if (grip > most) grip = most;
    else if (grip < -most) grip = -most;
    const moreGrip = grip - row.grip, more = more1 + more2;
    const x = more * normalX - moreGrip * normalY, y = more * normalY + moreGrip * normalX;
    row.push1 = new1;
    row.push2 = new2;
    row.grip = grip;
    a.vx -= x * a.inverseMass;
    a.vy -= y * a.inverseMass;
    a.spin = spinA - moreGrip * gripLeverA * turnA;
    b.vx += x * b.inverseMass;
    b.vy += y * b.inverseMass;
    b.spin = spinB + moreGrip * gripLeverB * turnB;

    // A hard grip turns the bodies, which changes the push that it was allowed by.
    const jolt = JOLT_SPEED * row.gripMass;
    if ((moreGrip > jolt || moreGrip < -jolt) && repeats++ < MAX_REPEATS) i--;
    else repeats = 0;
  }
}

/** Moves overlapping bodies some of the way apart. */
export function correctContacts(): void {
  const { items, count } = contactRows;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const { a, b, normalX, normalY, leverA1, leverB1, leverA2, leverB2 } = row;
    const opened = SLOP + (b.dx - a.dx) * normalX + (b.dy - a.dy) * normalY;
    const depth1 = a.turn * leverA1 - b.turn * leverB1 - row.gap1 - opened;
    const depth2 = row.hasTwoPoints ? a.turn * leverA2 - b.turn * leverB2 - row.gap2 - opened : 0;
    if (depth1 <= 0 && depth2 <= 0) continue;

    const push1 = depth1 > 0 ? Math.min(depth1 * CORRECTION_SHARE, MAX_PUSH) / row.response11 : 0;
    const push2 = depth2 > 0 ? Math.min(depth2 * CORRECTION_SHARE, MAX_PUSH) / row.response22 : 0;
    const x = (push1 + push2) * normalX, y = (push1 + push2) * normalY;
    a.dx -= x * a.inverseMass;
    a.dy -= y * a.inverseMass;
    a.turn -= (push1 * leverA1 + push2 * leverA2) * a.inverseInertia;
    b.dx += x * b.inverseMass;
    b.dy += y * b.inverseMass;
    b.turn += (push1 * leverB1 + push2 * leverB2) * b.inverseInertia;
  }
}

/** Writes what happened to each contact. Impulses are kept as forces, so a step may change length. */
export function finishContacts(substep: number): void {
  const { items, count } = contactRows;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const { contact } = row;
    const gap1 = gapAt(row, 1), gap2 = gapAt(row, 2);
    contact.impulse = Math.max(0, row.pushed + row.push1 + row.push2);
    contact.speed = Math.max(0, gap1 < gap2 ? row.closing1 : row.closing2);
    contact.push1 = row.push1 / substep;
    contact.push2 = row.push2 / substep;
    contact.grip = row.grip / substep;
    row.pair.touching = contact.impulse > 0 || gap1 < SLOP || gap2 < SLOP;
  }
}

/** Gives back speed to what was stopped in this step, by sweeping again with a higher aim. */
export function bounceContacts(sweeps: number): void {
  const bouncing: Row[] = [];
  for (let i = 0; i < contactRows.count; i++) {
    const row = contactRows.items[i];
    const { impulse, speed } = row.contact;
    if (row.restitution > 0 && impulse > 0 && speed > MIN_BOUNCE_SPEED) bouncing.push(row);
  }
  if (bouncing.length === 0) return;

  for (const row of bouncing) {
    // Only a point that reached the surface bounces.
    if (gapAt(row, 1) < SLOP) row.least1 = reboundSpeed(row, row.closing1, row.gap1);
    if (gapAt(row, 2) < SLOP) row.least2 = reboundSpeed(row, row.closing2, row.gap2);
    row.contact.impulse -= row.push1 + row.push2;
  }
  for (let sweep = 0; sweep < sweeps; sweep++) sweepContacts();
  for (const { contact, push1, push2 } of bouncing) {
    contact.impulse += push1 + push2;
    contact.push1 = contact.push2 = contact.grip = 0;
  }
}

/** It counts the speed gained in falling across the gap, or each bounce would lose a little. */
function reboundSpeed(row: Row, closing: number, gap: number): number {
  const { a, b } = row;
  const pull = (a.ax - b.ax) * row.normalX + (a.ay - b.ay) * row.normalY;
  const squared = closing * closing + 2 * pull * Math.max(0, gap);
  return closing > 0 && squared > 0 ? row.restitution * Math.sqrt(squared) : 0;
}

/** A point's gap by now. */
function gapAt(row: Row, point: 1 | 2): number {
  const { a, b } = row;
  const opened = (b.dx - a.dx) * row.normalX + (b.dy - a.dy) * row.normalY;
  return point === 1
    ? row.gap1 + opened + b.turn * row.leverB1 - a.turn * row.leverA1
    : row.gap2 + opened + b.turn * row.leverB2 - a.turn * row.leverA2;
}
