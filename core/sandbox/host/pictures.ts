/** Turns what a run says it drew into frames that are safe to show. */
import { MAX_ASSETS, MAX_CUES_PER_TICK } from "../../frame/assets.ts";
import * as F from "../../frame/frame.ts";
import { type MapView, MAX_MAP_SIDE, MAX_TILES_IN_VIEW } from "../../frame/map.ts";
import type { Music } from "../../frame/song.ts";
import type { Sprite } from "../../frame/sprite.ts";
import type { Cue } from "../../frame/sound.ts";
import type { Box } from "../../kernel/boxes.ts";
import { MAX_COORDINATE, MAX_SPRITE_PIXELS, TIME_SCALE } from "../limits.ts";
import { type Answer, SAME_VIEW } from "../protocol.ts";
import { ASSET, read } from "./schemas.ts";

const CUE = { minPitch: 1 / 16, maxPitch: 16, maxVolume: 2 };
/** In field units. A narrower camera would magnify a sprite beyond what a canvas can hold. */
const MIN_CAMERA_SIDE = 1;
/** A view has margins, so it holds more tiles than are on screen. */
const MAX_VIEW_TILES = 4 * MAX_TILES_IN_VIEW;
const NO_TILES: MapView = { column: 0, row: 0, tiles: "" };
/** All of a frame's colours and texts together. */
const MAX_FRAME_CHARACTERS = 2_000_000;
/** For each shape that refers to an asset, the field that such an asset has. */
const ASSET_FIELDS: Readonly<Record<number, string>> = {
  [F.SPRITE]: "pixels",
  [F.TILE]: "pixels",
  [F.MAP]: "tiles",
  [F.BURST]: "colours",
};

export interface Pictures {
  /** Throws for a frame that cannot be made safe. */
  accept(answer: Answer): F.Frame;
  /** The last good picture again, in silence. */
  repeat(): F.Frame;
  /** A new instance counts its assets from 0, while the host's count goes on. */
  renumber(): void;
}

export function createPictures(): Pictures {
  let last = F.createFrame();
  let assets: F.Asset[] = [];
  let firstId = 0;
  let pixels = 0;

  function acceptAsset(data: unknown): F.Asset {
    const asset = read(ASSET, data);
    for (const sprite of spritesIn(asset)) pixels += sprite.pixels.length * sprite.pixels[0].length;
    if (pixels > MAX_SPRITE_PIXELS) {
      throw new Error(`Its sprites have over ${MAX_SPRITE_PIXELS} pixels. Define each just once.`);
    }
    return asset;
  }

  function acceptCue({ sound, pitch, volume }: Cue): Cue {
    return {
      sound: firstId + Math.floor(bound(sound, 0, MAX_ASSETS)),
      pitch: bound(pitch, CUE.minPitch, CUE.maxPitch, 1),
      volume: bound(volume, 0, CUE.maxVolume),
    };
  }

  function acceptMusic({ song, ticks, loop }: Music): Music {
    return {
      song: firstId + Math.floor(bound(song, 0, MAX_ASSETS)),
      ticks: bound(ticks, 0, Number.MAX_SAFE_INTEGER),
      loop: loop === true,
    };
  }

  /** Bounds each command in place, drops those that make no sense, and gives the length left. */
  function acceptCommands(commands: Float64Array, strings: number): number {
    const end = Math.min(commands.length, F.MAX_COMMANDS * F.STRIDE);
    let length = 0;
    for (let at = 0; at + F.STRIDE <= end; at += F.STRIDE) {
      const shape = commands[at + F.SHAPE];
      const paint = commands[at + F.PAINT];
      const assetField = ASSET_FIELDS[shape];
      let valid = isIndex(shape, F.BURST + 1) && isIndex(commands[at + F.LAYER], F.LAYERS.length) &&
        isIndex(paint, assetField ? assets.length : strings - +(shape === F.TEXT));
      for (let slot = F.DETAIL; slot < F.STRIDE; slot++) {
        valid &&= !Number.isNaN(commands[at + slot]);
        commands[at + slot] = bound(commands[at + slot], -MAX_COORDINATE, MAX_COORDINATE);
      }
      if (!valid || (assetField && !(assetField in assets[paint]))) continue;
      if (shape === F.SIDE && !isIndex(commands[at + F.DETAIL], F.MAX_CORNERS)) continue;
      if (assetField) commands[at + F.PAINT] += firstId;
      commands[at + F.KEY] |= 0;
      commands[at + F.OPACITY] = bound(commands[at + F.OPACITY], 0, 1);
      if (length < at) commands.copyWithin(length, at, at + F.STRIDE);
      length += F.STRIDE;
    }
    return length;
  }

  return {
    accept({ json, commands = new Float64Array() }) {
      const claimed = parseFrame(json);
      const fresh = claimed.assets.map(acceptAsset);
      assets.push(...fresh);
      const strings = acceptStrings(claimed.strings);
      return last = {
        tick: bound(claimed.tick, 0, Number.MAX_SAFE_INTEGER),
        modalTicks: bound(claimed.modalTicks, 0, Number.MAX_SAFE_INTEGER),
        score: bound(claimed.score, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
        over: claimed.over === true,
        still: claimed.still === true,
        timeScale: bound(claimed.timeScale, TIME_SCALE.min, TIME_SCALE.max, 1),
        camera: acceptBox(claimed.camera),
        hud: acceptBox(claimed.hud),
        length: acceptCommands(commands, strings.length),
        commands,
        strings,
        mapViews: acceptMapViews(claimed.mapViews, last.mapViews),
        assets: fresh,
        cues: claimed.cues.slice(0, MAX_CUES_PER_TICK).map(acceptCue),
        music: claimed.music ? acceptMusic(claimed.music) : undefined,
      };
    },
    repeat: () => ({ ...last, assets: [], cues: [], music: undefined }),
    renumber() {
      firstId += assets.length;
      assets = [];
      pixels = 0;
    },
  };
}

/** Only its outline is checked, by hand for speed. Each value in it is still to be bounded. */
function parseFrame(json: string): F.Frame {
  try {
    const frame: F.Frame = JSON.parse(json);
    const { assets, strings, cues, mapViews, camera, hud } = frame;
    const hasLists = [assets, strings, cues, mapViews].every(Array.isArray);
    if (hasLists && [camera, hud, ...cues, ...mapViews].every(Boolean)) return frame;
  } catch {
    // It is not JSON, or not an object.
  }
  throw new Error("It made a frame that cannot be read.");
}

function spritesIn(asset: F.Asset): Sprite[] {
  if ("pixels" in asset) return [asset];
  if (!("tiles" in asset)) return [];
  return Object.values(asset.tiles).flatMap(({ look }) => typeof look === "object" ? look : []);
}

function acceptStrings(strings: readonly unknown[]): string[] {
  let room = MAX_FRAME_CHARACTERS;
  return strings.map((text) => {
    const kept = typeof text === "string" ? text.slice(0, F.MAX_TEXT_LENGTH) : "";
    room -= kept.length;
    return room >= 0 ? kept : "";
  });
}

function acceptMapViews(
  views: readonly (MapView | typeof SAME_VIEW)[],
  before: readonly MapView[],
): MapView[] {
  let room = MAX_VIEW_TILES;
  return views.map((view, index) => {
    const { column, row, tiles } = view === SAME_VIEW ? before[index] ?? NO_TILES : view;
    const kept = typeof tiles === "string" ? tiles.slice(0, room) : "";
    room -= kept.length;
    return {
      column: bound(column, 0, MAX_MAP_SIDE),
      row: bound(row, 0, MAX_MAP_SIDE),
      tiles: kept,
    };
  });
}

function acceptBox({ x, y, w, h }: Box): Box {
  return {
    x: bound(x, -MAX_COORDINATE, MAX_COORDINATE),
    y: bound(y, -MAX_COORDINATE, MAX_COORDINATE),
    w: bound(w, MIN_CAMERA_SIDE, MAX_COORDINATE, MIN_CAMERA_SIDE),
    h: bound(h, MIN_CAMERA_SIDE, MAX_COORDINATE, MIN_CAMERA_SIDE),
  };
}

function bound(value: unknown, min: number, max: number, otherwise = 0): number {
  if (typeof value !== "number" || Number.isNaN(value)) return otherwise;
  return Math.min(max, Math.max(min, value));
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}
