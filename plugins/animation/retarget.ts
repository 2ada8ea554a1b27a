/** Retargeting: one creature's machine and clips, played by another's bones. */
import { bind, type Machine } from "./machine.ts";
import type { Skeleton } from "./skeleton.ts";

/** How {@link retarget} fits a machine to a skeleton. */
export interface Fitting<From extends string = string, To extends string = string> {
  /** The new name of each bone that has one, or `null` for a bone to do without. */
  readonly rename?: { readonly [Bone in From]?: To | null };
  /** Multiplies shifts and travel. Default: the ratio of the root bones' heights above the ground. */
  readonly stretch?: number;
}

/** The same machine for another skeleton, matching bones by name. Throws if one is missing. */
export function retarget<P, From extends string, To extends string>(
  machine: Machine<P, From>,
  skeleton: Skeleton<To>,
  fitting: Fitting<NoInfer<From>, NoInfer<To>> = {},
): Machine<P, To> {
  const { stretch = heightOf(skeleton) / heightOf(machine.skeleton) || 1 } = fitting;
  if (!Number.isFinite(stretch)) {
    throw new Error(`Cannot retarget: the stretch is ${stretch}, and must be a number.`);
  }
  const renames = new Map<string, To | null | undefined>(Object.entries(fitting.rename ?? {}));
  const renamed = (bone: string) => renames.get(bone) === null ? [] : [renames.get(bone) ?? bone];

  const layers = machine.layers.map((layer) => ({
    ...layer,
    mask: layer.mask?.flatMap(renamed),
    states: layer.states.map((state) => {
      const tracks = state.clip.tracks.flatMap((track) =>
        renamed(track.bone).map((bone) => ({ ...track, bone }))
      );
      return { ...state, clip: { ...state.clip, tracks } };
    }),
  }));
  return bind(
    { ...machine, skeleton, layers, stretch: machine.stretch * stretch },
    "Add the bone, or list it in rename, with its new name or null",
  );
}

/** NaN for a root on the ground, which says nothing of the creature's size. */
function heightOf({ bones }: Skeleton): number {
  return Math.abs(bones[0]?.at[1]) || NaN;
}
