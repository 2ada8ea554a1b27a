// The tortoise's bones, and how it waits, walks and runs.
import { atan2 } from "dino";
import { defineClip, defineMachine, defineSkeleton } from "dino/animation";
import { head, leg, shell } from "./tortoise-art.ts";

const LEG = 13;
const skeleton = defineSkeleton({
  farBack: { at: [-9, -LEG], look: leg, pivot: [6, 2] },
  farFront: { at: [15, -LEG], look: leg, pivot: [6, 2] },
  head: { parent: "shell", at: [20, 4], look: head, pivot: [4, 15] },
  back: { at: [-14, -LEG], look: leg, pivot: [6, 2] },
  front: { at: [10, -LEG], look: leg, pivot: [6, 2] },
  shell: { at: [0, -23], look: shell },
});

/** Diagonal legs swing `reach` units each way, and it travels just as far as they push it. */
function gait(seconds: number, reach: number) {
  // The curve eases at each end of a swing, so close keys keep a planted foot from slipping there.
  const feet = Array.from({ length: 16 }, (_, key) => (1 - Math.abs(key - 8) / 4) * reach);
  const first = feet.map((x) => atan2(x, Math.sqrt(LEG * LEG - x * x)));
  const second = first.map((angle) => -angle);
  const [early, late] = [[0, -3, 0, 0], [0, 0, 0, -3]];
  return defineClip({
    seconds,
    travel: 4 * reach,
    angle: { front: first, farBack: first, back: second, farFront: second, shell: [-0.04, 0.04] },
    y: { front: late, farBack: late, back: early, farFront: early, shell: [1, -1, 1, -1] },
    events: { step: [0, 0.5] },
  });
}
const sulk = defineClip({ seconds: 0.8, angle: { head: [0.2, 0] }, y: { shell: [2, 0] } });
const lookUp = defineClip({ angle: { head: -1.2 } });
export const machine = defineMachine({
  skeleton,
  params: { stuck: false, dash: 0, pace: 1, aim: 0 },
  states: {
    wait: { clip: sulk, when: (p) => p.stuck },
    run: { clip: gait(0.26, 10), when: (p) => p.dash > 0, rate: (p) => p.pace, sync: true },
    walk: { clip: gait(0.44, 8), rate: (p) => p.pace, sync: true },
  },
  layers: {
    neck: {
      mask: ["head"],
      additive: true,
      weight: (p) => p.aim,
      states: { up: { clip: lookUp } },
    },
  },
});
