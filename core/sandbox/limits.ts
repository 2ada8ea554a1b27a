/** What a guest may use. The manual's page on the sandbox states each of these. */
import { MAX_CUES_PER_TICK } from "../frame/assets.ts";
import { MAX_CASCADE } from "../kernel/events.ts";
import { MAX_LINES_PER_TICK } from "../kernel/log.ts";

/** For the whole run, the engine included. */
export const MEMORY_MB = 64;
/** With much more, the browser's own stack overflows before QuickJS notices. */
export const STACK_BYTES = 64 * 1024;
/** Work on one tick, one frame or one file, after which QuickJS is interrupted. */
export const TURN_MS = 700;
/** Silence after which the worker is ended. Nothing else stops a long native call. */
export const SILENCE_MS = 1400;
/** Silence after which the host is told whom to suspect. */
export const STALL_MS = 300;
/** Promise callbacks after one hook. */
export const MAX_JOBS = 1000;
/** A run is stopped as too slow when a tick and its picture cost this much, so many times in a row. */
export const TOO_SLOW = { frameMs: 250, frames: 12 };
/** In all the frames of all the sprites of one run. */
export const MAX_SPRITE_PIXELS = 4_000_000;
export const TIME_SCALE = { min: 0.05, max: 4 };
/** Positions and sizes are clamped to this many field units either way. */
export const MAX_COORDINATE = 1_000_000;
/** The characters in any one answer from the sandbox. */
export const MAX_ANSWER_LENGTH = 8_000_000;
/** One plugin's state, as counted by {@link STATE_BYTES}. */
export const MAX_STATE_BYTES = 8_000_000;
/** For each object or list, and each value in one. Typed arrays and text add their length. */
export const STATE_BYTES = { object: 64, value: 8 };
/** A state this large, or this deep, is suspected when the engine's work on it exceeds a limit. */
export const NOTABLE_STATE = { bytes: 200_000, depth: 50 };

/** Each guest may call these `burst` times at once, and `perTick` times a tick for ever. */
export const RATES = {
  log: { what: "log lines", burst: MAX_LINES_PER_TICK, perTick: 20 },
  play: { what: "sounds", burst: MAX_CUES_PER_TICK, perTick: 4 },
  emit: { what: "events", burst: MAX_CASCADE, perTick: 500 },
};
