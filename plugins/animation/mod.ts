/**
 * Skeletal animation. Skeletons, clips and machines are frozen definitions, and an animator is
 * plain data that its owner steps and draws. The plugin steps those that the rules put in its list.
 * @module
 */
export { animate, type Animator, createAnimator } from "./animator.ts";
export { type Clip, defineClip } from "./clip.ts";
export { drawPose } from "./draw.ts";
export { defineMachine, type Machine } from "./machine.ts";
export { Cued, default, rootMotion } from "./plugin.ts";
export type { BonePose } from "./pose.ts";
export {
  addRagdoll,
  followRagdoll,
  type Ragdoll,
  type RagdollOptions,
  removeRagdoll,
} from "./ragdoll.ts";
export { retarget } from "./retarget.ts";
export { defineSkeleton, type Skeleton } from "./skeleton.ts";
