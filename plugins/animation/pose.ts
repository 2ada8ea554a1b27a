/** The pose buffer: each bone's place in the field, worked out from the root to the tips. */
import { cos, lerp, sin } from "dino";
import type { Skeleton } from "./skeleton.ts";
import { resetSway, type Sway, swing } from "./spring.ts";
import { ANGLE, CHANNELS, FRAME, X, Y } from "./track.ts";
import { wholeTurns } from "./turns.ts";

/** A point in the field, and a turn about it. */
export interface Place {
  /** In field units, to the right. */
  x: number;
  /** In field units, down. */
  y: number;
  /** In radians, clockwise. It may be past ±π. */
  angle: number;
}

/** Where a bone's joint is in the field, and how it moves. */
export interface BonePose extends Place {
  /** In units/s, to the right. */
  vx: number;
  /** In units/s, down. */
  vy: number;
  /** In radians a second. */
  spin: number;
  /** The frame of its sprite. */
  frame: number;
}

/** Another pose, such as a ragdoll's, laid over the animated one. */
export interface Overlay {
  /** How much it shows, from 0 to 1. */
  weight: number;
  /** Joints in the field, by bone. A bone that is left out keeps to its clips. */
  pose: Partial<Record<string, Place>>;
}

/** What one pose leaves for the next. */
export interface PoseMemory {
  readonly sways: Record<string, Sway>;
  /** The whole turns, in radians, between each bone and the overlay's. */
  turns: Record<string, number>;
}

/** As much of an animator as posing needs. */
interface Creature {
  readonly machine: { readonly skeleton: Skeleton };
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly scale: number;
  readonly overlay: Overlay | null;
  readonly pose: Readonly<Record<string, BonePose>>;
  readonly memory: PoseMemory;
}

/** Writes the pose from blended channels. With a `dt` of 0, all is at rest there. */
export function solvePose(animator: Creature, channels: number[], dt: number): void {
  const { machine, pose, overlay, facing, scale, memory } = animator;
  const { bones } = machine.skeleton;
  const ground: Place = { x: animator.x, y: animator.y, angle: 0 };
  const cosines: number[] = [];
  const sines: number[] = [];

  for (let index = 0; index < bones.length; index++) {
    const bone = bones[index];
    const slot = index * CHANNELS.length;
    const parentName = bone.parent < 0 ? undefined : bones[bone.parent].name;
    const parent = parentName === undefined ? ground : pose[parentName];
    const c = parent === ground ? 1 : cosines[bone.parent] ??= cos(parent.angle);
    const s = parent === ground ? 0 : sines[bone.parent] ??= sin(parent.angle);
    const dx = (bone.at[0] + channels[slot + X]) * scale * facing;
    const dy = (bone.at[1] + channels[slot + Y]) * scale;
    const place = {
      x: parent.x + dx * c - dy * s,
      y: parent.y + dx * s + dy * c,
      angle: parent.angle + (bone.angle + channels[slot + ANGLE]) * facing,
    };

    const posed = pose[bone.name];
    if (bone.spring) {
      const sway = memory.sways[bone.name];
      if (dt) {
        const tip = [bone.tip[0] * scale * facing, bone.tip[1] * scale] as const;
        const joltX = (place.x - posed.x) / dt - posed.vx;
        const joltY = (place.y - posed.y) / dt - posed.vy;
        swing(sway, bone.spring, tip, place.angle, [joltX, joltY], dt);
      } else resetSway(sway, place.angle);
      place.angle += sway.lag;
    }
    if (overlay) {
      const wanted = overlaid(overlay, bone.name, parentName, parent);
      if (wanted) pull(place, wanted, overlay.weight, memory.turns, bone.name);
    }

    posed.vx = dt && (place.x - posed.x) / dt;
    posed.vy = dt && (place.y - posed.y) / dt;
    const turned = place.angle - posed.angle;
    // The end of a somersault or a tumble drops whole turns, which is no movement.
    posed.spin = dt && (turned - wholeTurns(turned)) / dt;
    posed.x = place.x;
    posed.y = place.y;
    posed.angle = place.angle;
    posed.frame = channels[slot + FRAME];
  }
}

/** Where the overlay has a bone, carried along to where its parent really is, so limbs stay on. */
function overlaid({ pose }: Overlay, name: string, parentName: string | undefined, parent: Place) {
  const own = pose[name];
  const above = parentName === undefined ? undefined : pose[parentName];
  if (!own || !above) return own;
  const turn = parent.angle - above.angle;
  const c = turn ? cos(turn) : 1;
  const s = turn && sin(turn);
  const dx = own.x - above.x;
  const dy = own.y - above.y;
  return { x: parent.x + dx * c - dy * s, y: parent.y + dx * s + dy * c, angle: own.angle + turn };
}

/**
 * Moves `place` part of the way to `wanted`. The short way round is chosen afresh only at either
 * end of a blend: in the middle, changing sides would make the bone jump.
 */
function pull(
  place: Place,
  wanted: Place,
  weight: number,
  turns: PoseMemory["turns"],
  name: string,
): void {
  if (weight <= 0 || weight >= 1 || turns[name] === undefined) {
    turns[name] = wholeTurns(wanted.angle - place.angle);
  }
  place.x = lerp(place.x, wanted.x, weight);
  place.y = lerp(place.y, wanted.y, weight);
  place.angle = lerp(place.angle, wanted.angle - turns[name], weight);
}
