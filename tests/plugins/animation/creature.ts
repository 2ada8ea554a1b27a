/** Small creatures for the animation tests. */
import { animate, createAnimator, defineClip, defineMachine, defineSkeleton } from "dino/animation";
import assert from "node:assert/strict";

export const DT = 1 / 60;

export const skeleton = defineSkeleton({
  leg: { parent: "hips", tip: [0, 20], look: "ink" },
  foot: { parent: "leg", at: [0, 20] },
  hips: { at: [0, -20] },
  head: { parent: "hips", at: [10, -10] },
  jaw: { parent: "head", at: [4, 0] },
});

export const still = defineClip({});

/** A creature that plays one clip, at the speed of its `rate` parameter. */
export function playing(clip, stance = {}, bones = skeleton) {
  const states = { only: { clip: defineClip(clip), rate: (p) => p.rate } };
  return createAnimator(defineMachine({ skeleton: bones, params: { rate: 1 }, states }), stance);
}

export function wait(animator, ticks: number, move?) {
  for (let tick = 0; tick < ticks; tick++) animate(animator, DT, move);
  return animator;
}

export function assertNear(actual: number, expected: number, within = 1e-3) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected} ± ${within}`);
}
