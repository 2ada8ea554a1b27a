/** The ninja's bones. It has no moves of its own: it plays the dino's, with a scarf for a tail. */
import { defineSkeleton, retarget } from "dino/animation";
import { machine } from "../dino/figure.ts";
import { coloursOf, type Figure } from "../figure.ts";
import { LEG } from "../gait.ts";
import * as art from "./art.ts";

const HIP_HEIGHT = 17;
const STRIDE = HIP_HEIGHT / (LEG.length + LEG.ankle);
const KNEE = [0, LEG.length / 2 * STRIDE] as const;
const FLUTTER = { hertz: 3.5, damping: 0.45, limit: 0.35 };
const CLOTH = { tip: [-8, 0], spring: FLUTTER } as const;

const BONES = {
  farArm: { parent: "torso", at: [2, -6], ...art.far.arm },
  farThigh: { parent: "torso", at: [1, 0], ...art.far.thigh },
  farShin: { parent: "farThigh", at: KNEE, ...art.far.shin },
  farFoot: { parent: "farShin", at: KNEE, ...art.far.foot },
  sword: { parent: "torso", at: [-5, -8], ...art.sword },
  scarfTip: { parent: "scarfEnd", at: [-8, 0], ...CLOTH, ...art.scarfTip },
  scarfEnd: { parent: "midScarf", at: [-8, 0], ...CLOTH, ...art.scarf },
  midScarf: { parent: "scarf", at: [-8, 0], ...CLOTH, ...art.scarf },
  scarf: { parent: "torso", at: [-4, -8], ...CLOTH, ...art.scarf },
  torso: { at: [0, -HIP_HEIGHT], ...art.torso },
  shin: { parent: "thigh", at: KNEE, ...art.near.shin },
  foot: { parent: "shin", at: KNEE, ...art.near.foot },
  thigh: { parent: "torso", at: [-1, 0], ...art.near.thigh },
  head: { parent: "torso", at: [2.5, -15.5], ...art.head },
  eye: { parent: "head", at: [5, 0], ...art.eye },
  arm: { parent: "torso", at: [-1, -6], ...art.near.arm },
  crown: { parent: "head", at: [1, 0] },
  hat: { parent: "crown", at: [-1, -11], angle: -0.1 },
} as const;

export const ninja: Figure = {
  machine: retarget(machine, defineSkeleton(BONES), {
    rename: { tail: "scarf", midTail: "midScarf", tailTip: "scarfEnd", jaw: null },
  }),
  colours: coloursOf(BONES),
  hat: art.hat,
  hatHeight: 6,
  stride: STRIDE,
  limits: {
    head: [-0.5, 0.5],
    arm: [-3, 2],
    scarf: [-2, 1.5],
    midScarf: [-1.5, 1.5],
    scarfEnd: [-1.5, 1.5],
    thigh: [-1.8, 1],
    shin: [0, 2],
    farThigh: [-1.8, 1],
    farShin: [0, 2],
  },
};
