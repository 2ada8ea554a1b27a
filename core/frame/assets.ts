/**
 * The assets subsystem, inside a run. It numbers each sprite, sound and other asset on first use, so a
 * definition crosses to the host once and commands carry only ids. What is loaded or skinned is the host's.
 */
import type { Subsystem } from "../kernel/subsystem.ts";
import type { Clock } from "../kernel/time.ts";
import type { Asset, Frame } from "./frame.ts";
import type { Cue, Sound } from "./sound.ts";

/** More different sprites and sounds than this in one run is a fault. */
export const MAX_ASSETS = 2000;
/** More sounds than this in one tick is a flood, and a fault. */
export const MAX_CUES_PER_TICK = 100;
/** A sound that no frame has carried out after this many ticks is stale, and is dropped. */
const CUE_LIFE_TICKS = 6;

export interface Assets extends Subsystem {
  idOf(asset: Asset): number;
  play(sound: Sound, pitch: number, volume: number): void;
  /** Moves new definitions and waiting sounds into a frame. */
  flush(frame: Frame): void;
}

export function createAssets(clock: Clock): Assets {
  const ids = new Map<Asset, number>();
  const fresh: Asset[] = [];
  const waiting: { at: number; cue: Cue }[] = [];
  let cuesThisTick = 0;

  function idOf(asset: Asset): number {
    const known = ids.get(asset);
    if (known !== undefined) return known;
    if (ids.size >= MAX_ASSETS) {
      throw new Error(`It used over ${MAX_ASSETS} sprites and sounds. Define each just once.`);
    }
    fresh.push(asset);
    return ids.set(asset, ids.size).size - 1;
  }

  return {
    name: "assets",
    idOf,
    preUpdate() {
      cuesThisTick = 0;
      const now = clock.tick + clock.epilogue;
      while (waiting.length && Math.abs(now - waiting[0].at) > CUE_LIFE_TICKS) waiting.shift();
    },
    shutdown: () => ids.clear(),
    play(sound, pitch, volume) {
      if (!sound?.wave) throw new Error("That is not a sound. Make one with defineSound.");
      if (++cuesThisTick > MAX_CUES_PER_TICK) {
        throw new Error(`It played more than ${MAX_CUES_PER_TICK} sounds in one tick.`);
      }
      waiting.push({ at: clock.tick + clock.epilogue, cue: { sound: idOf(sound), pitch, volume } });
    },
    flush(frame) {
      if (fresh.length || frame.assets.length) frame.assets = fresh.splice(0);
      if (waiting.length || frame.cues.length) frame.cues = waiting.splice(0).map(({ cue }) => cue);
    },
  };
}
