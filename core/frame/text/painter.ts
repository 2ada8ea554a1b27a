/** Paints each text that is translated, or is more than one level line of the pixel font. */
import type { Box } from "../../kernel/boxes.ts";
import { clamp, cos, sin } from "../../kernel/math.ts";
import { ADVANCE, BOX_CODE, CAP_HEIGHT, CELL } from "../font.ts";
import * as F from "../frame.ts";
import type { Blended, Extension } from "../presenter.ts";
import type { Bitmap, Renderer, RgbaBitmap } from "../renderer.ts";
import { ACCENT_ROWS, createAccentedGlyphs, isAccented } from "./accented.ts";
import { cellsOf } from "./clusters.ts";
import { layOut, type Line, LINE_PITCH, MAX_CHARACTERS_LAID_OUT, widthOf } from "./layout.ts";
import { createShapedCache } from "./shaped-cache.ts";
import { MARGIN, type Shaper } from "./shaper.ts";

/** Gives a text in the player's language. */
export type Translate = (text: string) => string;

export interface TextPainter {
  /** Starts a picture. */
  begin(viewport: Readonly<Box>): void;
  readonly paint: Extension;
}

/** Larger text is shaped at this size and then magnified, so that its cost has a bound. */
const MAX_SHAPED = { dot: 16, widthPixels: 4096 };
/** Even strokes are not worth making a text smaller than this share of its size. */
const MIN_SHRINK = 0.8;
const ROUNDING_ERROR = 1e-6;
const IN_PIXEL_FONT = /^[ -~]*$/;
const LETTER = /\p{L}/u;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

export function createTextPainter(
  renderer: Renderer & { readonly full?: boolean },
  shaper?: Shaper,
  translate?: Translate,
): TextPainter {
  const shaped = shaper && createShapedCache(shaper);
  const accented = createAccentedGlyphs();
  let viewport: Readonly<Box> = { x: 0, y: 0, w: 0, h: 0 };
  let charactersLeft = 0;

  const paint: Extension = ({ commands, strings }, at, box, resources) => {
    const written = strings[commands[at + F.PAINT] + 1];
    const flag = commands[at + F.FLAG];
    const text = translate && flag & F.TRANSLATED ? translate(written) : written;
    const width = commands[at + F.W];
    if (text === written && !(width > 0) && !box.extra && IN_PIXEL_FONT.test(text)) return false;
    if ((charactersLeft -= text.length) < 0) return true;

    const lines = layOut(text, commands[at + F.H], width);
    const hang = commands[at + F.DETAIL];
    const colour = resources.colour(strings[commands[at + F.PAINT]]);
    const isOutlined = (flag & F.OUTLINED) > 0;
    const outline = isOutlined ? resources.colour("ink") : undefined;
    const isRightToLeft = STARTS_RIGHT_TO_LEFT.test(text);
    const dot = dotOf(box.h, width > 0);
    const toScreen = placeOnScreen(box, lines, hang, dot);

    function draw(bitmap: () => Bitmap | RgbaBitmap | undefined, part: Box): void {
      const { x, y, w, h } = toScreen(part);
      const ready = isNear({ x, y, w, h }, box.extra, viewport) && bitmap();
      if (ready) renderer.bitmap(ready, x, y, w, h, false, box.extra);
    }

    function drawShaped(text: string, cells: number, hang: number, x: number, y: number): void {
      const w = cells * ADVANCE + 2 * MARGIN.x;
      const h = CAP_HEIGHT + 2 * MARGIN.y;
      const most = Math.min(MAX_SHAPED.dot, MAX_SHAPED.widthPixels / w);
      const scale = Math.min(dot, Math.max(1, Math.floor(most)));
      const lettering = { text, cells, dot: scale, hang, isRightToLeft, colour, outline };
      const part = {
        x: x - (MARGIN.x + 0.5) * dot,
        y: y - MARGIN.y * dot,
        w: w * dot,
        h: h * dot,
      };
      draw(() => shaped?.get(lettering), part);
    }

    function drawCluster(cluster: string, cells: number, x: number, y: number): void {
      if (!cells || !cluster.trim()) return;
      const isOnSheet = IN_PIXEL_FONT.test(cluster);
      if (!isOnSheet && isAccented(cluster)) {
        const [top, h] = [y - (ACCENT_ROWS + 1) * dot, (ACCENT_ROWS + CELL.h) * dot];
        const part = { x: x - dot, y: top, w: CELL.w * dot, h };
        return draw(() => accented(cluster, colour, outline), part);
      }
      if (shaped && !isOnSheet) return drawShaped(cluster, cells, 0.5, x, y);
      // A letter stands in for the same with a rarer accent, and the font's box for all else.
      const code = Math.min(cluster.normalize("NFD").charCodeAt(0), BOX_CODE);
      const part = { x: x - dot, y: y - dot, w: CELL.w * dot * cells, h: CELL.h * dot };
      draw(() => resources.glyph(code, colour, isOutlined), part);
    }

    // Symbols sit among the pixel font's letters. Other letters need their whole line shaped.
    const isShaped = shaped && lines.some(({ clusters }) => clusters.some(isOtherLetter));
    lines.forEach(({ clusters, cells }, row) => {
      const y = row * LINE_PITCH * dot;
      let x = -hang * widthOf(cells) * dot;
      if (renderer.full || !cells) return;
      if (isShaped) return drawShaped(clusters.join(""), cells, clamp(hang, 0, 1), x, y);
      for (const cluster of clusters) {
        const cells = cellsOf(cluster);
        drawCluster(cluster, cells, x, y);
        x += cells * ADVANCE * dot;
      }
    });
    return true;
  };

  return {
    paint,
    begin(newViewport) {
      viewport = newViewport;
      charactersLeft = MAX_CHARACTERS_LAID_OUT;
      shaped?.begin();
    },
  };
}

function isOtherLetter(cluster: string): boolean {
  return !IN_PIXEL_FONT.test(cluster) && LETTER.test(cluster) && !isAccented(cluster);
}

/**
 * Device pixels to a font pixel. A whole number keeps the strokes even, but text that wraps is
 * never larger than it measures, so that it stays in its box.
 */
function dotOf(capHeight: number, wraps: boolean): number {
  const exact = Math.max(1, capHeight / CAP_HEIGHT);
  if (!wraps) return Math.round(exact);
  const whole = Math.floor(exact + ROUNDING_ERROR);
  return whole >= exact * MIN_SHRINK ? whole : exact;
}

/** Moves a box that is measured from the text's own `x, y`, turning it about the text's centre. */
function placeOnScreen(text: Blended, lines: readonly Line[], hang: number, dot: number) {
  const widest = widthOf(Math.max(...lines.map(({ cells }) => cells)));
  const centreX = (0.5 - hang) * widest * dot;
  const centreY = ((lines.length - 1) * LINE_PITCH + CAP_HEIGHT) * dot / 2;
  const [c, s] = [cos(text.extra), sin(text.extra)];
  return ({ x, y, w, h }: Box): Box => {
    const [dx, dy] = [x + w / 2 - centreX, y + h / 2 - centreY];
    return {
      x: Math.round(text.x + centreX + dx * c - dy * s - w / 2),
      y: Math.round(text.y + centreY + dx * s + dy * c - h / 2),
      w: Math.round(w),
      h: Math.round(h),
    };
  };
}

/** Whether a box, turned about its centre, may reach the viewport. */
function isNear({ x, y, w, h }: Box, angle: number, viewport: Box): boolean {
  const reach = angle ? Math.max(w, h) / 2 : 0;
  return x + w + reach > viewport.x && x - reach < viewport.x + viewport.w &&
    y + h + reach > viewport.y && y - reach < viewport.y + viewport.h;
}
