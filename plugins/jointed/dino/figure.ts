/** The dino's bones, and the machine that picks its moves. */
import { clamp } from "dino";
import { defineMachine, defineSkeleton } from "dino/animation";
import * as clips from "../clips.ts";
import { coloursOf, type Figure } from "../figure.ts";
import * as art from "./art.ts";

/** In units/s of ground, for legs of the clips' length. */
const SPEEDS = { upright: 200, sprint: 560, flatOut: 900 };
const SWING = { hertz: 4, damping: 0.45, limit: 0.28 };

const BONES = {
  farThigh: { parent: "torso", at: [1, 0], ...art.far.thigh },
  farShin: { parent: "farThigh", at: [0, 6], ...art.far.shin },
  farFoot: { parent: "farShin", at: [0, 6], ...art.far.foot },
  tailTip: {
    parent: "midTail",
    at: [-7, 0],
    tip: [-7, 0],
    angle: 0.45,
    spring: SWING,
    ...art.tailTip,
  },
  midTail: { parent: "tail", at: [-8, 0], tip: [-7, 0], angle: 0.3, spring: SWING, ...art.midTail },
  tail: { parent: "torso", at: [-5, -1], tip: [-8, 0], spring: SWING, ...art.tail },
  torso: { at: [-2, -15], ...art.torso },
  shin: { parent: "thigh", at: [0, 6], ...art.near.shin },
  foot: { parent: "shin", at: [0, 6], ...art.near.foot },
  thigh: { parent: "torso", at: [0, 0], ...art.near.thigh },
  jaw: { parent: "head", at: [0, 0], ...art.jaw },
  head: { parent: "torso", at: [6, -9], ...art.head },
  eye: { parent: "head", at: [3, -10], ...art.eye },
  arm: { parent: "torso", at: [4, -3], angle: -0.9, ...art.arm },
  farArm: { parent: "torso", at: [4, -3] },
  crown: { parent: "head", at: [1, -7] },
  hat: { parent: "crown", at: [-1, -13], angle: -0.1 },
} as const;

export const machine = defineMachine({
  skeleton: defineSkeleton(BONES),
  params: {
    speed: 0,
    grounded: true,
    ducking: false,
    rising: false,
    biting: false,
    startled: false,
    dazed: false,
  },
  states: {
    dazed: { clip: clips.dazed, when: (p) => p.dazed, fade: 0.2 },
    duck: {
      clip: clips.duck,
      when: (p) => p.ducking,
      rate: (p) => p.speed / clips.CYCLE.duck,
      // The hitbox is low at once, and so must the head be.
      fade: 0.04,
    },
    rise: { clip: clips.rise, when: (p) => !p.grounded && p.rising, fade: 0.07 },
    fall: { clip: clips.fall, when: (p) => !p.grounded, fade: 0.3 },
    sprint: {
      clip: clips.sprint,
      when: (p) => p.speed > SPEEDS.sprint,
      rate: (p) => p.speed / clips.CYCLE.sprint,
      fade: 0.07,
    },
    run: {
      clip: clips.run,
      when: (p) => p.speed > 0,
      rate: (p) => p.speed / clips.CYCLE.run,
      fade: 0.07,
    },
    idle: { clip: clips.idle },
  },
  layers: {
    lean: {
      mask: ["torso"],
      additive: true,
      weight: (p) => clamp((p.speed - SPEEDS.upright) / (SPEEDS.flatOut - SPEEDS.upright), 0, 1),
      states: { lean: { clip: clips.lean, when: (p) => p.grounded && !p.ducking, fade: 0.04 } },
    },
    jaws: {
      mask: ["head", "arm"],
      additive: true,
      states: { bite: { clip: clips.bite, when: (p) => p.biting, fade: 0.04 } },
    },
    face: {
      mask: ["eye", "jaw"],
      states: {
        stunned: { clip: clips.stunned, when: (p) => p.dazed, fade: 0.1 },
        startled: { clip: clips.startled, when: (p) => p.startled, fade: 0.03 },
        blink: { clip: clips.blink },
      },
    },
  },
});

export const dino: Figure = {
  machine,
  colours: coloursOf(BONES),
  hat: art.hat,
  hatHeight: 15,
  stride: 1,
  limits: {
    head: [-0.6, 0.4],
    tail: [-0.6, 0.6],
    midTail: [-0.8, 0.6],
    thigh: [-1.8, 1.2],
    shin: [0, 1.8],
    farThigh: [-1.8, 1.2],
    farShin: [0, 1.8],
  },
};
