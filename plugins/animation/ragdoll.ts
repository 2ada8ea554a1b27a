/** Ragdolls: a skeleton's bones as bodies and hinges, in a physics world that the caller steps. */
import { atan2, clamp, cos, hypot, sin } from "dino";
import { addBody, addJoint, capsule, findBody, removeBody, type World } from "dino/physics";
import type { Animator } from "./animator.ts";
import type { Bone } from "./skeleton.ts";

/** How a skeleton goes limp. */
export interface RagdollOptions {
  /**
   * The bones that get a body, besides the root, and how far each bends from rest, in radians.
   * The others keep playing their clips. By default, each bone with a size bends by 1 either way.
   */
  readonly limits?: Readonly<Record<string, readonly [min: number, max: number]>>;
  /** How well its limbs grip. 0 is ice. */
  readonly friction?: number;
  /** The share of its speed that a limb keeps in a bounce. */
  readonly restitution?: number;
}

/** For each limp bone, its body's id and where that body's centre is from the joint. */
export type Ragdoll = Record<
  string,
  { readonly id: number; readonly x: number; readonly y: number }
>;

/** Limbs overlap, so they are on a layer that they do not meet. */
const LAYER = 1 << 30;
const DEFAULT_LIMITS = [-1, 1] as const;
/** How fast a joint's bending dies away, per second. */
const JOINT_FRICTION = 3;
/** A hinge between very unlike masses stretches, so no body is lighter than this share of the root. */
const LEAST_MASS = 0.2;

/** Adds a body and a hinge for each bone, placed and moving as the bone is now. */
export function addRagdoll<P>(
  world: World,
  animator: Animator<P>,
  options: RagdollOptions = {},
): Ragdoll {
  const { machine: { skeleton: { bones } }, pose, facing, scale } = animator;
  const { limits, friction, restitution } = options;
  const limp = chooseBones(bones, limits);
  const ragdoll: Ragdoll = {};
  let leastMass = 0;

  for (const bone of limp) {
    const { x, y, angle, vx, vy, spin } = pose[bone.name];
    const extent = extentOf(bone);
    const centre = { x: extent.x * facing * scale, y: extent.y * scale };
    const [dx, dy] = turned(centre.x, centre.y, angle);
    const body = addBody(world, {
      shape: capsule(extent.w * scale, extent.h * scale),
      x: x + dx,
      y: y + dy,
      angle: angle + extent.tilt * facing,
      vx: vx - spin * dy,
      vy: vy + spin * dx,
      spin,
      friction,
      restitution,
      layer: LAYER,
      mask: ~LAYER,
    });
    leastMass ||= body.mass * LEAST_MASS;
    body.mass = Math.max(body.mass, leastMass);
    ragdoll[bone.name] = { id: body.id, ...centre };

    let [holder, rest] = [bones[bone.parent], bone.angle];
    for (; holder && !limp.includes(holder); holder = bones[holder.parent]) rest += holder.angle;
    if (!holder) continue;
    const tilt = extent.tilt - extentOf(holder).tilt;
    const ends = (limits?.[bone.name] ?? DEFAULT_LIMITS).map((end) => (rest + tilt + end) * facing);
    // A pose that is past a limit already would be snapped back with a kick.
    ends.push(angle - pose[holder.name].angle + tilt * facing);
    addJoint(world, {
      type: "revolute",
      a: ragdoll[holder.name].id,
      b: body.id,
      x,
      y,
      min: Math.min(...ends),
      max: Math.max(...ends),
      friction: JOINT_FRICTION,
    });
  }
  return ragdoll;
}

/**
 * Has the next `animate` follow a ragdoll's bodies, by a weight from 0 (the clips alone) to 1. Call
 * it after each step of the world.
 */
export function followRagdoll<P>(
  world: World,
  animator: Animator<P>,
  ragdoll: Ragdoll,
  weight = 1,
): void {
  const pose: Record<string, { x: number; y: number; angle: number }> = {};
  for (const bone of animator.machine.skeleton.bones) {
    const limb = ragdoll[bone.name];
    const body = limb && findBody(world, limb.id);
    if (!body) continue;
    const angle = body.angle - extentOf(bone).tilt * animator.facing;
    const [dx, dy] = turned(limb.x, limb.y, angle);
    pose[bone.name] = { x: body.x - dx, y: body.y - dy, angle };
  }
  animator.overlay = { weight: clamp(weight, 0, 1), pose };
}

/** Takes a ragdoll's bodies out of the world, and gives the animator back to its clips. */
export function removeRagdoll<P>(world: World, animator: Animator<P>, ragdoll: Ragdoll): void {
  for (const { id } of Object.values(ragdoll)) removeBody(world, id);
  animator.overlay = null;
}

/** Parents first. Throws before any body is made, if the limits do not fit the skeleton. */
function chooseBones(bones: readonly Bone[], limits: RagdollOptions["limits"]): Bone[] {
  const refuse = (problem: string): never => {
    throw new Error(`Cannot make a ragdoll: ${problem}.`);
  };
  const sized = bones.filter((bone) => extentOf(bone).w > 0);
  const names = sized.map(({ name }) => name);
  if (!sized.length) refuse("no bone has a size. Give each a sprite or a tip");
  for (const [name, [min, max]] of Object.entries(limits ?? {})) {
    if (!names.includes(name)) {
      refuse(`there is no bone "${name}" with a sprite or a tip. Try: ${names.join(", ")}`);
    }
    if (!(min <= max)) refuse(`the limits of "${name}" are [${min}, ${max}]. Write [min, max]`);
  }
  return sized.filter((bone, index) => !limits || !index || Object.hasOwn(limits, bone.name));
}

/** The box that a bone fills at rest, by its centre: its sprite's, or one from joint to tip. */
function extentOf({ look, pivot, tip, width }: Bone) {
  if (typeof look === "object") {
    const [left, top] = pivot ?? [look.w / 2, look.h / 2];
    return { x: look.w / 2 - left, y: look.h / 2 - top, w: look.w, h: look.h, tilt: 0 };
  }
  const [x, y] = tip;
  const length = hypot(x, y);
  return { x: x / 2, y: y / 2, w: length && length + width, h: width, tilt: atan2(y, x) };
}

function turned(x: number, y: number, angle: number): [number, number] {
  const [c, s] = [cos(angle), sin(angle)];
  return [x * c - y * s, x * s + y * c];
}
