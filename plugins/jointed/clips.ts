/** The moves that both heroes share. Angles are radians clockwise from the pose at rest. */
import { sin } from "dino";
import { defineClip } from "dino/animation";
import { gait, LEG, legs, reach } from "./gait.ts";

/** The frames of an eye. */
const EYE = { open: 0, shut: 1, startled: 2, dazed: 3 };
/** Field units of ground for two strides. Each gait's clip lasts a second, and is played to fit. */
export const CYCLE = { run: 112, sprint: 180, duck: 84 };

const standing = (near: number[], far: number[], lean = 0) => legs([near], [far], lean);

/** A ripple that runs down the tail, twice in a cycle. */
function ripple(raised: number, size: number) {
  const wave = (mean: number, lag: number, gain: number) =>
    Array.from({ length: 8 }, (_, key) => mean + size * gain * sin(key * Math.PI / 2 - lag));
  return { tail: wave(raised, 0, 1), midTail: wave(0, 1.2, 1.6), tailTip: wave(0, 2.4, 2.2) };
}

function running(distance: number, bound: number) {
  const { legs, drop } = gait(distance, 3, bound, 5.5);
  return defineClip({
    seconds: 1,
    angle: {
      ...legs,
      ...ripple(0, 0.14),
      head: [0.02, 0.06, -0.02, -0.05, 0.02, 0.06, -0.02, -0.05],
      arm: [0.2, -1.3, -0.3, 0.9],
      farArm: [-0.3, 0.9, 0.2, -1.3],
    },
    y: { torso: drop },
    events: { step: [0, 0.5] },
  });
}

export const run = running(CYCLE.run, 3);
export const sprint = running(CYCLE.sprint, 4);

const scuttle = gait(CYCLE.duck, 4.5, 0.5, 3, 1);
export const duck = defineClip({
  seconds: 1,
  angle: {
    ...scuttle.legs,
    ...ripple(-1.05, 0.08),
    head: -0.97,
    crown: -1.25,
    hat: 0.85,
    arm: 0.6,
    farArm: 0.8,
  },
  x: { torso: -7, head: 4, hat: 2 },
  y: { torso: scuttle.drop, head: 1.5, hat: -3 },
  events: { step: [0, 0.5] },
});

export const idle = defineClip({
  seconds: 2,
  angle: {
    ...standing(reach(-1, LEG.length - 2), reach(6, LEG.length - 2)),
    ...ripple(-0.1, 0.06),
    arm: -0.3,
    farArm: -0.5,
  },
  y: { torso: 2 },
});

export const rise = defineClip({
  seconds: 1,
  angle: {
    ...standing(reach(-6, 10, 1.2), reach(6, 6, 0.2), -0.2),
    tail: -0.15,
    arm: 1,
    farArm: -1.8,
  },
  y: { torso: 2 },
});

export const fall = defineClip({
  seconds: 1,
  angle: {
    ...standing(reach(7, 8, -0.5), reach(-3, 8, 0.6), 0.22),
    head: -0.05,
    tail: 0.15,
    arm: -2,
    farArm: 2,
  },
  y: { torso: 2 },
});

/** Sitting on the ground, with a head that will not keep still. */
export const dazed = defineClip({
  seconds: 1.3,
  angle: {
    ...standing(reach(12, 2, -1.4), reach(12, 0, -1.7), -0.14),
    torso: [-0.2, -0.08],
    head: [0.1, 0.26, 0.08, -0.08],
    jaw: 0.3,
    tail: 0.2,
    arm: 0.4,
    farArm: 0.6,
  },
  y: { torso: 9.5 },
});

/** Added to the rest, by as much as the speed asks for. */
export const lean = defineClip({
  seconds: 1,
  angle: { torso: 0.3, thigh: -0.3, farThigh: -0.3, head: -0.22, tail: -0.2 },
});

/** Two snaps. */
export const bite = defineClip({
  seconds: 0.5,
  once: true,
  angle: {
    head: [0, -0.4, -0.45, 0.12, -0.3, 0.1, 0],
    jaw: [0, 0.8, 0.95, 0, 0.7, 0, 0],
    arm: [0, 0.8, -1.6, -1.7, 0.4, -1.6, 0],
  },
});

/** The eye is shut for one key in this many. */
const BLINK_KEYS = 24;
export const blink = defineClip({
  seconds: 3.2,
  frame: {
    eye: Array.from(
      { length: BLINK_KEYS },
      (_, key) => key === BLINK_KEYS - 4 ? EYE.shut : EYE.open,
    ),
  },
});
export const startled = defineClip({
  seconds: 1,
  frame: { eye: EYE.startled },
  angle: { jaw: 0.6 },
});
export const stunned = defineClip({ seconds: 1, frame: { eye: EYE.dazed }, angle: { jaw: 0.3 } });
