/** The frame: all that leaves a run, as data that can be copied to another thread. */
import type { Box, Size } from "../kernel/boxes.ts";
import type { MapView, Tileset } from "./map.ts";
import type { Particles } from "./particles.ts";
import type { Music, Song } from "./song.ts";
import type { Cue, Sound } from "./sound.ts";
import type { Sprite } from "./sprite.ts";

/** Back to front. All are seen through the camera, except `hud`, which is fixed to the screen. */
export const LAYERS = ["sky", "scenery", "ground", "actors", "player", "effects", "hud"] as const;

/** The name of a layer. */
export type Layer = typeof LAYERS[number];

/** More commands than this in one frame is a flood, and a fault. */
export const MAX_COMMANDS = 10_000;
/** A longer text is cut. This counts as a string's `length` does. */
export const MAX_TEXT_LENGTH = 1000;
export const MAX_CORNERS = 256;

// What a command draws. Those before SPRITE have a colour, and the rest have an asset.
export const RECT = 0;
export const CIRCLE = 1;
export const LINE = 2;
export const TEXT = 3;
/** One side of a polygon, which runs as a line does. The sides follow each other. */
export const SIDE = 4;
/** These two draw nothing. They apply to the commands after them, on each layer. */
export const CLIP = 5;
export const TINT = 6;
export const SPRITE = 7;
export const TILE = 8;
export const MAP = 9;
export const BURST = 10;

// Where each of a command's numbers is. Those from X on are blended between frames.
export const SHAPE = 0;
export const LAYER = 1;
/** Commands with the same key in two frames are one thing moving. Zero is no key. */
export const KEY = 2;
/** An asset's id, or the index in `strings` of a colour. A text is the string after its colour. */
export const PAINT = 3;
/** A sprite's frame, a burst's seed, a side's index, or the share of a text that is left of x. */
export const DETAIL = 4;
/**
 * 1 to mirror a sprite, to end a polygon, or to clip to the command's box. For a text, the sum of
 * its `OUTLINED` and `TRANSLATED`. For a map, an index in `mapViews`.
 */
export const FLAG = 5;
export const X = 6;
export const Y = 7;
/**
 * A line runs by W and H from its start, and a circle fills its box. For a map, one tile.
 * For a text, the width at which it wraps, or 0, and its size.
 */
export const W = 8;
export const H = 9;
/** An angle in radians, a line's or outline's width, a tint's amount, or a burst's age in seconds. */
export const EXTRA = 10;
export const OPACITY = 11;
export const STRIDE = 12;

// The bits of a text's FLAG.
export const OUTLINED = 1;
export const TRANSLATED = 2;

/** Something that a run defines once, and then refers to by id. */
export type Asset = Sprite | Sound | Tileset | Particles | Song;

export interface Frame {
  tick: number;
  /** How many of those ticks a modal plugin has had to itself. */
  modalTicks: number;
  score: number;
  over: boolean;
  /** Nothing will move again. */
  still: boolean;
  /** How fast the run asks for its ticks to come. */
  timeScale: number;
  /** The part of the field that fills the viewport. */
  readonly camera: Box;
  /** The viewport, in the `hud` layer's coordinates. */
  readonly hud: Box;
  /** How much of `commands` is in use. */
  length: number;
  commands: Float64Array;
  /** Colours and texts. Entries that no command refers to are left over from earlier frames. */
  strings: string[];
  mapViews: readonly MapView[];
  /** What this frame is the first to use. Ids count up from 0 through the run. */
  assets: readonly Asset[];
  /** The sounds played since the last frame. */
  cues: readonly Cue[];
  music: Music | undefined;
}

/** What `draw` may know about the screen. None of it is recorded, and rules never see it. */
export interface View extends Size {
  /** The part of the viewport that is clear of notches. All of this is in CSS pixels. */
  readonly safe: Readonly<Box>;
  readonly reducedMotion: boolean;
  /** Its dots are many CSS pixels across, as in a terminal. */
  readonly coarse?: boolean;
  readonly paused?: boolean;
}

/** A view with no notches. */
export function plainView(w: number, h: number): View {
  return { w, h, safe: { x: 0, y: 0, w, h }, reducedMotion: false };
}

export function createFrame(): Frame {
  return {
    tick: 0,
    modalTicks: 0,
    score: 0,
    over: false,
    still: false,
    timeScale: 1,
    camera: { x: 0, y: 0, w: 1, h: 1 },
    hud: { x: 0, y: 0, w: 1, h: 1 },
    length: 0,
    commands: new Float64Array(STRIDE * 64),
    strings: [],
    mapViews: [],
    assets: [],
    cues: [],
    music: undefined,
  };
}
