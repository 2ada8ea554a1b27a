/** What is known about a pair of bodies from one step to the next. */

/** A pair of bodies, as the last step left them. */
export interface Contact {
  /** The lower of the two ids. After an "end", either body may have been removed. */
  readonly a: number;
  /** The higher id. */
  readonly b: number;
  /** They began to touch, still do, or stopped. A "near" pair is only close. */
  phase: "begin" | "stay" | "end" | "near";
  /** Whether either is a sensor. */
  sensor: boolean;
  /** Where they touch, on the field. */
  x: number;
  /** Where they touch, on the field. */
  y: number;
  /** The direction from `a` to `b`, of length 1. */
  normalX: number;
  /** The direction from `a` to `b`, of length 1. */
  normalY: number;
  /** How hard they pushed on each other during the step, in mass × units/s. */
  impulse: number;
  /** How fast they were closing before the step, in units/s. */
  speed: number;
  /** @internal Each point's name and last force, and the grip's, for warm starting. */
  feature1: number;
  /** @internal */
  push1: number;
  /** @internal */
  feature2: number;
  /** @internal */
  push2: number;
  /** @internal */
  grip: number;
}

/** Marks a point that is not there. */
export const NO_FEATURE = -1;

export function createContact(a: number, b: number): Contact {
  return {
    a,
    b,
    phase: "near",
    sensor: false,
    x: 0,
    y: 0,
    normalX: 0,
    normalY: 0,
    impulse: 0,
    speed: 0,
    feature1: NO_FEATURE,
    push1: 0,
    feature2: NO_FEATURE,
    push2: 0,
    grip: 0,
  };
}

/** Whether the pair touched in the last step. */
export function isTouching({ phase }: Contact): boolean {
  return phase === "stay" || phase === "begin";
}

/** Moves a contact on by one step. */
export function advance(contact: Contact, touching: boolean): void {
  if (isTouching(contact)) contact.phase = touching ? "stay" : "end";
  else contact.phase = touching ? "begin" : "near";
}
