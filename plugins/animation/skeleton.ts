/** Skeletons: a tree of named bones, frozen in its bind pose. */
import type { Sprite } from "dino";

/** An `[x, y]` in field units, as the creature stands at rest, facing right. */
export type Offset = readonly [x: number, y: number];

/** Makes a bone trail behind its clips, as a tail or a scarf does. */
export interface Swing {
  /** How many times a second it wobbles. Default 3. */
  readonly hertz?: number;
  /** From 0, which wobbles on and on, to 1, which never overshoots. Default 0.4. */
  readonly damping?: number;
  /** The furthest that it strays, in radians. Default 0.8. */
  readonly limit?: number;
}

/** A bone, as {@link defineSkeleton} takes it. With no `look`, it is an attachment point. */
export interface BoneSource<Name extends string = string> {
  /** The bone that carries it. */
  readonly parent?: Name;
  /** Its joint, from its parent's joint, or else from the ground under the creature. */
  readonly at?: Offset;
  /** Its far end, from its own joint. */
  readonly tip?: Offset;
  /** How far it is turned at rest, in radians. */
  readonly angle?: number;
  /** A sprite, or a colour for a rounded stroke from joint to tip. */
  readonly look?: Sprite | string;
  /** Where the joint is in the sprite, from its top-left corner. Default: its centre. */
  readonly pivot?: Offset;
  /** Its thickness in field units. Default 4. */
  readonly width?: number;
  /** Secondary motion. It needs a `tip`. */
  readonly spring?: Swing;
}

/** A checked bone. */
export interface Bone<Name extends string = string> {
  readonly name: Name;
  /** Its parent's index in the skeleton's `bones`, or -1. */
  readonly parent: number;
  readonly at: Offset;
  readonly tip: Offset;
  readonly angle: number;
  readonly look?: Sprite | string;
  readonly pivot?: Offset;
  readonly width: number;
  readonly spring?: Required<Swing>;
}

/** A creature's bones at rest. It is frozen, so any number of animators can share it. */
export interface Skeleton<Name extends string = string> {
  /** @internal Each parent comes before its children. */
  readonly bones: readonly Bone<Name>[];
  /** @internal The same bones, in the order of drawing. */
  readonly backToFront: readonly Bone<Name>[];
}

const ORIGIN: Offset = [0, 0];
const SWING = { hertz: 3, damping: 0.4, limit: 0.8 };

/** Makes a skeleton from bones by name, which are drawn in the order written. */
export function defineSkeleton<Name extends string>(
  sources: Record<Name, BoneSource<NoInfer<Name>>> & Record<string, BoneSource>,
): Skeleton<Name> {
  const bones: Bone<Name>[] = [];
  const begun = new Set<Name>();

  /** Adds a bone after its ancestors, and gives its index. */
  function add(name: Name): number {
    const index = bones.findIndex((bone) => bone.name === name);
    if (index >= 0) return index;
    if (begun.has(name)) refuse(name, "it is its own ancestor");
    begun.add(name);
    const { parent } = sources[name];
    if (parent !== undefined && !Object.hasOwn(sources, parent)) {
      refuse(name, `its parent "${parent}" is not one of: ${Object.keys(sources).join(", ")}`);
    }
    return bones.push(makeBone(name, parent === undefined ? -1 : add(parent), sources[name])) - 1;
  }

  const backToFront: Bone<Name>[] = [];
  const written: Record<Name, unknown> = sources;
  for (const name in written) backToFront.push(bones[add(name)]);
  return Object.freeze({ bones: Object.freeze(bones), backToFront: Object.freeze(backToFront) });
}

function makeBone<Name extends string>(name: Name, parent: number, source: BoneSource): Bone<Name> {
  const { angle = 0, look, width = 4 } = source;
  const offset = (field: string, pair = ORIGIN): Offset => {
    if (pair.length !== 2 || !pair.every(Number.isFinite)) {
      refuse(name, `its ${field} is ${pair}, and must be two numbers, as in [0, 12]`);
    }
    return Object.freeze([pair[0], pair[1]] as const);
  };
  const at = offset("at", source.at);
  const tip = offset("tip", source.tip);
  const pivot = source.pivot && offset("pivot", source.pivot);
  const spring = source.spring && Object.freeze({ ...SWING, ...source.spring });

  if (!Number.isFinite(angle)) refuse(name, `its angle is ${angle}, and must be a number`);
  for (const [field, value] of Object.entries({ width, ...spring })) {
    if (value >= 0 && value < Infinity) continue;
    refuse(name, `its ${field} is ${value}, and must be 0 or more`);
  }
  if (spring && !tip[0] && !tip[1]) refuse(name, "a spring needs a tip, as in tip: [-12, 0]");
  return Object.freeze({ name, parent, at, tip, angle, look, pivot, width, spring });
}

function refuse(name: string, problem: string): never {
  throw new Error(`Cannot make the bone "${name}": ${problem}.`);
}
