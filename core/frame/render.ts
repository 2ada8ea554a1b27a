/** The render subsystem: it lends each plugin the pen, and writes its strokes into a frame. */
import type { Box, Size } from "../kernel/boxes.ts";
import type { Subsystem } from "../kernel/subsystem.ts";
import { TICK_SECONDS } from "../kernel/time.ts";
import type { Assets } from "./assets.ts";
import type { Effects } from "./effects.ts";
import * as F from "./frame.ts";
import { MAX_TILES_IN_VIEW, type TileMap, viewOf } from "./map.ts";
import type { Pen, TextStyle } from "./pen.ts";
import type { Sprite } from "./sprite.ts";

const ALIGNMENT = { left: 0, centre: 0.5, center: 0.5, right: 1 };
const PLAIN_TEXT: TextStyle = {};
const NOT_A_SPRITE = "That is not a sprite. Make one with defineSprite.";
const NO_BOX = { x: 0, y: 0, w: 0, h: 0 };
const MAX_LENGTH = F.MAX_COMMANDS * F.STRIDE;
const DEFAULT_LAYER = F.LAYERS.indexOf("effects");
/** Shakes add up to no more than this share of the camera's height. */
const MAX_SHAKE = 0.05;
/** A shake goes round these, as shares of its size, two ticks at each. */
const SHAKE_PATH = [[1, -0.6], [-0.8, 1], [0.4, -1], [-1, -0.2], [0.6, 0.9]];
/** 2³² over the golden ratio. Its multiples lie far apart, which leaves room for a key's strokes. */
const SPREAD = 0x9e3779b1 | 0;
const { floor, imul } = Math;

export interface Render extends Subsystem {
  /** Empties a frame, and points the pen at it. */
  begin(view: F.View, frame: F.Frame): void;
  /** The pen, set back to its defaults. `owner` keeps one plugin's keys apart from another's. */
  penFor(owner: number): Pen;
  /** Adds the bursts and the song, and the maps' tiles, now that the camera has its last aim. */
  end(): void;
}

/**
 * The sandbox interprets this, and there each call and each property costs as much as several
 * variables. So the pen's style is in variables, and a stroke goes straight to `add`.
 */
export function createRender(field: Size, assets: Assets, effects: Effects): Render {
  let owner = 0;
  let layer = 0;
  let key = 0;
  /** How many commands have had this key. */
  let strokes = 0;
  let opacity = 1;
  let flip = 0;
  let angle = 0;
  let scale = 1;
  let edge = 0;
  let view = F.plainView(1, 1);
  let frame = F.createFrame();
  let strings = 0;
  let { commands } = frame;
  /** How many numbers fit before `commands` must grow. */
  let room = 0;
  const maps: { map: TileMap; x: number; y: number }[] = [];
  let tilesInView = 0;
  /** Most things are drawn in runs of one kind, which need only one look-up. */
  let lastAsset: F.Asset | undefined;
  let lastId = 0;
  /** Whether a clip or a tint may be on. */
  let hasSetting = false;

  function grow(): void {
    if (room >= MAX_LENGTH) {
      throw new Error(`It drew more than ${F.MAX_COMMANDS} things in one frame.`);
    }
    commands = new Float64Array(room = Math.min(room * 2, MAX_LENGTH));
    commands.set(frame.commands);
    frame.commands = commands;
  }

  function idOf(asset: F.Asset): number {
    lastId = assets.idOf(asset);
    lastAsset = asset;
    return lastId;
  }

  /** Appends a command. Each slot is written just once, since in the sandbox each write is slow. */
  function add(
    shape: number,
    paint: number,
    x: number,
    y: number,
    w: number,
    h: number,
    detail: number,
    flag: number,
    extra: number,
  ): void {
    const at = frame.length;
    if (at >= room) grow();
    commands[at + F.SHAPE] = shape;
    commands[at + F.LAYER] = layer;
    // Several strokes under one key pair up in order. The shift keeps keys small integers.
    commands[at + F.KEY] = key && (key >> 2) + strokes++ * 16 + shape;
    commands[at + F.PAINT] = paint;
    commands[at + F.DETAIL] = detail;
    commands[at + F.FLAG] = flag;
    commands[at + F.X] = x;
    commands[at + F.Y] = y;
    commands[at + F.W] = w;
    commands[at + F.H] = h;
    commands[at + F.EXTRA] = extra;
    commands[at + F.OPACITY] = opacity;
    frame.length = at + F.STRIDE;
  }

  function addString(text: string): number {
    if (typeof text !== "string") throw new Error(`${text} is not a colour. Try "ink" or "#f80".`);
    frame.strings[strings] = text.length > F.MAX_TEXT_LENGTH
      ? text.slice(0, F.MAX_TEXT_LENGTH)
      : text;
    return strings++;
  }

  function keyOf(name: string | number | undefined): number {
    if (name === undefined) return 0;
    // The layer goes in the top bits, which no count of entities reaches.
    return imul(owner + (layer << 28) + (typeof name === "string" ? wordOf(name) : name), SPREAD);
  }

  /** Makes the pen's method for a shape that is drawn with a sprite. */
  const spriteMethod = (shape: number) => (sprite: Sprite, x: number, y: number, cel = 0) => {
    const w = sprite?.w;
    if (!w) throw new Error(NOT_A_SPRITE);
    const paint = sprite === lastAsset ? lastId : idOf(sprite);
    add(shape, paint, x, y, w * scale, sprite.h * scale, floor(cel), flip, angle);
  };

  /** A clip or a tint is a command of its own, so that it adds nothing to the cost of the others. */
  function addSetting(shape: number, colour: string, box: Box | undefined, amount: number): Pen {
    const before = { layer, key, strokes };
    const { x, y, w, h } = box ?? NO_BOX;
    layer = 0;
    if (!box) key = 0;
    // In a full frame there is nothing left for it to apply to.
    if (frame.length < MAX_LENGTH) {
      add(shape, addString(colour), x, y, w, h, 0, +!!box, amount);
    }
    ({ layer, key, strokes } = before);
    hasSetting = true;
    return pen;
  }

  const pen: Pen = {
    get view() {
      return frame.camera;
    },
    get screen() {
      return view.safe;
    },
    get reducedMotion() {
      return view.reducedMotion;
    },
    get coarse() {
      return !!view.coarse;
    },
    get paused() {
      return !!view.paused;
    },

    entity({ id, x, y, w, h }, look, cel) {
      const keyBefore = key;
      const strokesBefore = strokes;
      key = keyOf(id);
      strokes = 0;
      if (typeof look === "string") add(F.RECT, addString(look), x, y, w, h, 0, 0, edge);
      else {
        if (!look?.w) throw new Error(NOT_A_SPRITE);
        const paint = look === lastAsset ? lastId : idOf(look);
        const wide = look.w * scale;
        const tall = look.h * scale;
        const detail = cel === undefined ? 0 : floor(cel);
        add(F.SPRITE, paint, x + (w - wide) / 2, y + h - tall, wide, tall, detail, flip, angle);
      }
      key = keyBefore;
      strokes = strokesBefore;
    },
    sprite: spriteMethod(F.SPRITE),
    tile: spriteMethod(F.TILE),
    map(map, x = 0, y = 0, cel = 0) {
      if (!map?.tileset) throw new Error("That is not a map. Make one with defineMap.");
      const { size, tileset } = map;
      const { camera } = frame;
      tilesInView += Math.min(map.w, camera.w) * Math.min(map.h, camera.h) / (size * size);
      if (tilesInView > MAX_TILES_IN_VIEW) {
        throw new Error(
          `It drew over ${MAX_TILES_IN_VIEW} tiles in one frame. Bring pen.camera closer.`,
        );
      }
      add(F.MAP, assets.idOf(tileset), x, y, size, size, floor(cel), maps.length, 0);
      maps.push({ map, x, y });
    },
    rect(x, y, w, h, colour = "ink") {
      add(F.RECT, addString(colour), x, y, w, h, 0, 0, edge);
    },
    circle(x, y, radius, colour = "ink") {
      add(F.CIRCLE, addString(colour), x - radius, y - radius, radius * 2, radius * 2, 0, 0, edge);
    },
    line(x1, y1, x2, y2, colour = "ink", width = 2) {
      add(F.LINE, addString(colour), x1, y1, x2 - x1, y2 - y1, 0, 0, width);
    },
    polygon(points, colour = "ink") {
      const count = points?.length;
      if (!(count <= F.MAX_CORNERS) || (count && points[0]?.x === undefined)) {
        throw new Error(`A polygon is a list of up to ${F.MAX_CORNERS} points, each { x, y }.`);
      }
      const paint = addString(colour);
      points.forEach(({ x, y }, index) => {
        const next = points[(index + 1) % count];
        add(F.SIDE, paint, x, y, next.x - x, next.y - y, index, +(index === count - 1), edge);
      });
    },
    text(text, x, y, chosen = PLAIN_TEXT) {
      const style: TextStyle = typeof chosen === "string" ? { colour: chosen } : chosen;
      const { colour, outline = !colour, size = 14, align = "left", width = 0, turn = 0 } = style;
      const flag = +outline + (style.translate ? F.TRANSLATED : 0);
      const hang = ALIGNMENT[align] ?? 0;
      add(F.TEXT, addString(colour ?? "paper"), x, y, width, size, hang, flag, turn);
      addString(String(text));
    },

    layer(name) {
      layer = F.LAYERS.indexOf(name);
      if (layer < 0) throw new Error(`There is no layer "${name}". Try: ${F.LAYERS}.`);
      return pen;
    },
    opacity(amount) {
      opacity = amount;
      return pen;
    },
    flip(flipped = true) {
      flip = +flipped;
      return pen;
    },
    turn(radians) {
      angle = radians;
      return pen;
    },
    scale(factor) {
      scale = factor;
      return pen;
    },
    outline(width = 2) {
      edge = width;
      return pen;
    },
    clip: (box) => addSetting(F.CLIP, "", box, 0),
    tint: (colour, amount = 1) => addSetting(F.TINT, colour || "", undefined, colour ? amount : 0),
    key(name) {
      key = keyOf(name);
      strokes = 0;
      return pen;
    },
    camera(x, y, w, h) {
      const { safe } = view;
      const { camera } = frame;
      const unitsPerPixel = Math.max(w / safe.w, h / safe.h);
      camera.x = x + w / 2 - (safe.x + safe.w / 2) * unitsPerPixel;
      camera.y = y + h / 2 - (safe.y + safe.h / 2) * unitsPerPixel;
      camera.w = view.w * unitsPerPixel;
      camera.h = view.h * unitsPerPixel;
      const shake = view.reducedMotion ? 0 : Math.min(effects.shakeUnits(), camera.h * MAX_SHAKE);
      if (!shake) return;
      const [dx, dy] = SHAKE_PATH[(effects.now() >> 1) % SHAKE_PATH.length];
      camera.x += dx * shake;
      camera.y += dy * shake;
    },
  };

  function penFor(newOwner: number): Pen {
    if (hasSetting) pen.clip().tint();
    hasSetting = false;
    owner = newOwner;
    layer = DEFAULT_LAYER;
    key =
      strokes =
      flip =
      angle =
      edge =
        0;
    opacity = scale = 1;
    return pen;
  }

  function addBursts(now: number): void {
    for (const { particles, x, y, seed, start, end } of effects.state.bursts) {
      if (end <= now || frame.length >= MAX_LENGTH) continue;
      key = keyOf(seed);
      strokes = 0;
      const paint = particles === lastAsset ? lastId : idOf(particles);
      add(F.BURST, paint, x, y, 0, 0, seed, 0, (now - start) * TICK_SECONDS);
    }
  }

  return {
    name: "render",
    penFor,
    begin(newView, newFrame) {
      view = newView;
      frame = newFrame;
      commands = frame.commands;
      room = Math.min(commands.length, MAX_LENGTH);
      strings =
        frame.length =
        maps.length =
        tilesInView =
          0;
      frame.hud.x = -view.safe.x;
      frame.hud.y = -view.safe.y;
      frame.hud.w = view.w;
      frame.hud.h = view.h;
      pen.camera(0, 0, field.w, field.h);
    },
    end() {
      const now = effects.now();
      penFor(0);
      addBursts(now);
      frame.mapViews = maps.map(({ map, x, y }) => viewOf(map, x, y, frame.camera));
      const { music } = effects.state;
      frame.music = music && music.end > now
        ? { song: assets.idOf(music.song), ticks: now - music.start, loop: music.end === Infinity }
        : undefined;
    },
  };
}

/** Keys need only differ, so this does a third of the work of the state's hash. */
function wordOf(text: string): number {
  let word = text.length;
  for (let i = 0; i < text.length; i++) word = imul(word ^ text.charCodeAt(i), SPREAD);
  return word;
}
