/** Turns a run's last two frames into calls on a renderer: blended, layered and pixel-snapped. */
import type { Box } from "../kernel/boxes.ts";
import { lerp } from "../kernel/math.ts";
import { ADVANCE, CAP_HEIGHT, CELL } from "./font.ts";
import * as F from "./frame.ts";
import type { Frames } from "./frames.ts";
import type { MapView } from "./map.ts";
import type { Bitmap, Renderer } from "./renderer.ts";

/** A sprite, as the host has made it ready. */
export interface Picture {
  readonly cels: readonly Bitmap[];
  /** Its size as a multiple of the size that the run asked for. A skin's sprite may differ. */
  readonly stretchX: number;
  readonly stretchY: number;
  /** Moves the box that a frame is about to be drawn in, as a skin's `offsets` ask. */
  move?(box: Box & Pick<Placed, "extra">, frame: number, flipped: boolean): void;
}

/** A command, blended between two frames. Its box is in device pixels. */
export interface Placed extends Box {
  /** Device pixels to a field unit. */
  readonly zoom: number;
  readonly detail: number;
  readonly extra: number;
  readonly viewport: Readonly<Box>;
  readonly mapView: MapView | undefined;
}

/** Paints a command that stands for many things. It stops once the renderer is `full`. */
export type Painter = (renderer: Renderer & { readonly full?: boolean }, command: Placed) => void;

/** What the names and ids in one run's frames look like. */
export interface Resources {
  colour(name: string): string;
  picture(id: number): Picture | undefined;
  painter?(id: number): Painter | undefined;
  glyph(code: number, colour: string, outlined: boolean): Bitmap;
}

/** Where and how a run is shown. */
export interface Placement {
  /** In device pixels. */
  readonly viewport: Readonly<Box>;
  /** Default: all of them. */
  readonly layers?: readonly F.Layer[];
  readonly opacity?: number;
}

/** Shows the moment that is `blend` of the way from the previous frame to the current one. */
export type Presenter = (
  frames: Frames,
  blend: number,
  resources: Resources,
  placement: Placement,
) => void;

/** The command in hand, blended and in device pixels. */
export interface Blended extends Box {
  zoom: number;
  extra: number;
  opacity: number;
}

/** Is offered each command first, and says whether it has dealt with it. */
export type Extension = (
  frame: F.Frame,
  at: number,
  box: Readonly<Blended>,
  resources: Resources,
) => boolean;

/** A strip narrower than this many device pixels is left out, so that its cost has a bound. */
const MIN_TILE_PIXELS = 16;
/** A tile is repeated into a strip at least this many pixels wide, to need fewer draw calls. */
const STRIP_PIXELS = 128;
const ROUNDING_ERROR = 1e-6;
const HUD = F.LAYERS.length - 1;

/**
 * Enough for a first frame: `full-presenter.ts` extends it with the rest of what a pen can draw.
 * Once a renderer says that it is `full`, the rest of the frame is left out.
 */
export function createBasicPresenter(
  renderer: Renderer & { readonly full?: boolean },
  extension?: Extension,
): Presenter {
  /** Device pixels are field units × zoom + shift. */
  const lens = { zoom: 1, x: 0, y: 0 };
  const strips = new WeakMap<Bitmap, Bitmap>();
  const box: Blended = { x: 0, y: 0, w: 0, h: 0, zoom: 1, extra: 0, opacity: 1 };

  function focus(from: Box, to: Box, blend: number, viewport: Box): void {
    box.zoom = lens.zoom = viewport.w / lerp(from.w, to.w, blend);
    lens.x = viewport.x - lerp(from.x, to.x, blend) * lens.zoom;
    lens.y = viewport.y - lerp(from.y, to.y, blend) * lens.zoom;
  }

  function place({ previous, current, origins }: Frames, at: number, blend: number): void {
    const now = current.commands;
    const origin = origins[at / F.STRIDE];
    const then = origin < 0 ? now : previous.commands;
    const was = origin < 0 ? at : origin;
    const behind = 1 - blend;

    // A tile that has wrapped round, and an angle that has, both take the short way.
    let dx = now[at + F.X] - then[was + F.X];
    let extra = now[at + F.EXTRA] - then[was + F.EXTRA];
    const shape = now[at + F.SHAPE];
    if (shape === F.TILE) dx = shortWay(dx, now[at + F.W]);
    if (extra && (shape === F.SPRITE || shape === F.TEXT)) extra = shortWay(extra, 2 * Math.PI);

    box.x = (now[at + F.X] - dx * behind) * lens.zoom + lens.x;
    box.y = lerp(now[at + F.Y], then[was + F.Y], behind) * lens.zoom + lens.y;
    box.w = lerp(now[at + F.W], then[was + F.W], behind) * lens.zoom;
    box.h = lerp(now[at + F.H], then[was + F.H], behind) * lens.zoom;
    box.extra = now[at + F.EXTRA] - extra * behind;
    box.opacity = lerp(now[at + F.OPACITY], then[was + F.OPACITY], behind);
  }

  function paint(
    { commands, strings, mapViews }: F.Frame,
    at: number,
    resources: Resources,
    viewport: Box,
  ): void {
    const shape = commands[at + F.SHAPE];
    const paint = commands[at + F.PAINT];
    const flag = commands[at + F.FLAG] % 2 === 1;
    if (shape === F.MAP || shape === F.BURST) {
      const detail = commands[at + F.DETAIL] | 0;
      const mapView = mapViews[commands[at + F.FLAG]];
      const placed = { ...box, detail, viewport, mapView };
      return resources.painter?.(paint)?.(renderer, placed);
    }
    if (shape >= F.SPRITE) {
      const picture = resources.picture(paint);
      if (!picture) return;
      const { cels } = picture;
      // As an integer, since the remainder of a fraction is a slow call.
      const turn = (commands[at + F.DETAIL] | 0) % cels.length;
      const cel = cels[turn < 0 ? turn + cels.length : turn];
      picture.move?.(box, commands[at + F.DETAIL] | 0, flag);
      return shape === F.TILE ? paintTile(picture, cel, viewport) : paintSprite(picture, cel, flag);
    }

    const colour = resources.colour(strings[paint]);
    const { x, y, w, h } = box;
    if (shape === F.RECT) {
      // Rounding each edge, and not the size, leaves no seam between neighbours.
      const left = Math.round(x);
      const top = Math.round(y);
      renderer.rect(left, top, Math.round(x + w) - left, Math.round(y + h) - top, colour);
    } else if (shape === F.CIRCLE) {
      renderer.circle(x + w / 2, y + h / 2, Math.abs(w / 2), colour);
    } else if (shape === F.LINE) {
      renderer.line(x, y, x + w, y + h, Math.max(1, box.extra * lens.zoom), colour);
    } else if (shape === F.TEXT) {
      paintText(strings[paint + 1], commands[at + F.DETAIL], colour, flag, resources);
    }
  }

  function paintSprite(picture: Picture, cel: Bitmap, flipped: boolean): void {
    // Rounding the size, and not each edge, keeps a moving sprite's pixels from shimmering.
    // Rounding the width up leaves no gap between sprites that are drawn side by side.
    const w = Math.ceil(box.w * picture.stretchX - ROUNDING_ERROR);
    const h = Math.round(box.h * picture.stretchY);
    const x = Math.round(box.x + (box.w - w) / 2);
    renderer.bitmap(cel, x, Math.round(box.y + box.h) - h, w, h, flipped, box.extra);
  }

  function paintTile(picture: Picture, cel: Bitmap, viewport: Box): void {
    const strip = strips.get(cel) ?? widen(cel);
    const period = box.w * picture.stretchX * strip.rows[0].length / cel.rows[0].length;
    if (!(period >= MIN_TILE_PIXELS)) return;
    const bottom = Math.round(box.y + box.h);
    const top = Math.round(box.y + box.h * (1 - picture.stretchY));
    let x = viewport.x + ((box.x - viewport.x) % period - period) % period;
    for (; x < viewport.x + viewport.w; x += period) {
      // `Math.round` can give -0, which V8 boxes on the heap.
      const left = Math.floor(x + 0.5);
      const right = Math.floor(x + period + 0.5);
      renderer.bitmap(strip, left, top, right - left, bottom - top, false, 0);
    }
  }

  function widen(cel: Bitmap): Bitmap {
    const copies = Math.ceil(STRIP_PIXELS / cel.rows[0].length);
    const strip = { ...cel, rows: cel.rows.map((row) => row.repeat(copies)) };
    strips.set(cel, strip);
    return strip;
  }

  function paintText(
    text: string,
    hang: number,
    colour: string,
    outlined: boolean,
    resources: Resources,
  ) {
    // A whole number of device pixels to each of the font's keeps its strokes even.
    const dot = Math.max(1, Math.round(box.h / CAP_HEIGHT));
    const y = Math.round(box.y) - dot;
    let x = Math.round(box.x - hang * (text.length * ADVANCE - 1) * dot) - dot;
    for (let i = 0; i < text.length; i++, x += ADVANCE * dot) {
      const glyph = resources.glyph(text.charCodeAt(i), colour, outlined);
      renderer.bitmap(glyph, x, y, CELL.w * dot, CELL.h * dot, false, 0);
    }
  }

  return (frames, blend, resources, { viewport, layers = F.LAYERS, opacity = 1 }) => {
    const { previous, current } = frames;
    const { commands, length } = current;
    let opacityInUse = 1;
    renderer.begin(viewport);
    // Only a run that shows its sky clears the screen. Any other is drawn over another run.
    if (layers.includes("sky")) {
      renderer.rect(viewport.x, viewport.y, viewport.w, viewport.h, resources.colour("sky"));
    }
    focus(previous.camera, current.camera, blend, viewport);
    let used = 0;
    for (let at = 0; at < length; at += F.STRIDE) used |= 1 << commands[at + F.LAYER];
    for (let layer = 0; layer <= HUD; layer++) {
      if (!(used >> layer & 1) || !layers.includes(F.LAYERS[layer])) continue;
      if (layer === HUD) focus(current.hud, current.hud, 1, viewport);
      for (let at = 0; at < length && !renderer.full; at += F.STRIDE) {
        const shape = commands[at + F.SHAPE];
        const isSetting = shape === F.CLIP || shape === F.TINT;
        if (commands[at + F.LAYER] !== layer && !isSetting) continue;
        place(frames, at, blend);
        const wanted = isSetting ? opacityInUse : Math.min(1, box.opacity) * opacity;
        if (!(wanted > 0)) continue;
        if (wanted !== opacityInUse) renderer.opacity(opacityInUse = wanted);
        if (!extension?.(current, at, box, resources)) paint(current, at, resources, viewport);
      }
    }
    renderer.end();
  };
}

function shortWay(distance: number, period: number): number {
  return distance - Math.round(distance / period) * period;
}
