/** Contacts, as events on the bus. Each pair has at most one a tick, after the step. */
import { defineEvent } from "dino";
import { listOf, type Thing, type Things } from "./things.ts";

/** Two things that touch, or have just stopped. */
export interface Touch {
  /** One that has been removed is only `{ id, removed: true }`, and a box of no size. */
  readonly a: Thing;
  /** The other. */
  readonly b: Thing;
  /** Where they touch, on the field. */
  readonly x: number;
  /** See `x`. */
  readonly y: number;
  /** The direction from `a` to `b`, of length 1. */
  readonly normalX: number;
  /** See `normalX`. */
  readonly normalY: number;
  /** How fast they were closing, in units/s. */
  readonly speed: number;
  /** How hard they pushed on each other in this tick, in mass × units/s. */
  readonly impulse: number;
}

/** Two things have begun to touch. */
export const ContactBegan = defineEvent<Touch>("ContactBegan");
/** Two things have touched for another tick. */
export const ContactStayed = defineEvent<Touch>("ContactStayed");
/** Two things have parted, or one of them has been removed. */
export const ContactEnded = defineEvent<Touch>("ContactEnded");

/**
 * Makes a handler that hears only of one of `these` touching one of `those`, in that order, and
 * while both are in play.
 *
 * ```ts
 * game.on(ContactBegan, between(balls, bricks, (_ball, brick) => game.remove(brick)));
 * ```
 */
export function between<A extends Thing, B extends Thing>(
  these: Things<A>,
  those: Things<B>,
  handle: (a: A, b: B, touch: Touch) => void,
): (touch: Touch) => void {
  return (touch) => {
    const { a, b } = touch;
    if (a.removed || b.removed) return;
    if (isAmong(a, these) && isAmong(b, those)) {
      handle(a, b, touch);
    } else if (isAmong(b, these) && isAmong(a, those)) {
      handle(b, a, { ...touch, a: b, b: a, normalX: -touch.normalX, normalY: -touch.normalY });
    }
  };
}

function isAmong<Item extends Thing>(thing: Thing, things: Things<Item>): thing is Item {
  const list: readonly Thing[] = listOf(things);
  return list.includes(thing);
}
