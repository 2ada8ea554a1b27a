/** What a game shows without mods, and so what a modded frame adds to it. */
import type { InputChange } from "../../core/kernel/mod.ts";
import type { Moment } from "./play.ts";
import { ACTION_LAYERS, byKind, type Shape } from "./shapes.ts";

export interface Baseline {
  /** The most shapes of each kind that one frame had. */
  readonly counts: ReadonlyMap<string, number>;
  /** The least y that the player reached. */
  readonly playerTop: number;
  readonly hasSound: boolean;
  /** What was pressed. */
  readonly recording: readonly InputChange[];
}

export async function readBaseline(
  moments: AsyncIterable<Moment>,
): Promise<Omit<Baseline, "recording">> {
  const counts = new Map<string, number>();
  let [playerTop, hasSound] = [Infinity, false];
  for await (const { frame, shapes, player } of moments) {
    for (const [kind, { length }] of byKind(shapes)) {
      counts.set(kind, Math.max(length, counts.get(kind) ?? 0));
    }
    playerTop = Math.min(playerTop, player?.y ?? Infinity);
    hasSound ||= frame.cues.length > 0;
  }
  return { counts, playerTop, hasSound };
}

/** The shapes of a new kind, and of a kind that has become twice as common. */
export function addedShapes(shapes: readonly Shape[], { counts }: Baseline): Shape[] {
  return [...byKind(shapes)].flatMap(([kind, group]) => {
    const usual = counts.get(kind) ?? 0;
    const hasMultiplied = ACTION_LAYERS.includes(group[0].layer) && group.length >= 2 * usual;
    return !usual || hasMultiplied ? group : [];
  });
}
