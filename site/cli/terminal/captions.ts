/** A frame's texts as the terminal's own characters, since the pixel font would be a smudge. */
import * as F from "../../../core/frame/frame.ts";
import {
  CAP_HEIGHT,
  layOut,
  LINE_PITCH,
  MAX_CHARACTERS_LAID_OUT,
  readColour,
  type Resources,
} from "../../../core/frame/mod.ts";
import { type Box, clamp } from "../../../core/mod.ts";
import { type Rgb, rgb } from "./colour.ts";
import { cutCells, type Grid, type GridSize, toCells, write } from "./grid.ts";

/** The flash guard cannot see characters, so they may cover less than it counts as a flash. */
const MAX_SHARE = 0.2;
/** A character cannot fade, so one that is fainter than this is left out. */
const MIN_OPACITY = 0.2;
const HUD = F.LAYERS.indexOf("hud");

/** `picture` is the part of the grid, from its top, that the frame fills. No text is turned. */
export function writeCaptions(
  grid: Grid,
  picture: GridSize,
  { commands, length, strings, camera, hud }: F.Frame,
  resources: Pick<Resources, "colour">,
  unicode: boolean,
): void {
  let cellsLeft = picture.columns * picture.rows * MAX_SHARE;
  let charactersLeft = MAX_CHARACTERS_LAID_OUT;
  let clip: Box | undefined;
  for (let at = 0; at < length && cellsLeft > 0 && charactersLeft > 0; at += F.STRIDE) {
    const shape = commands[at + F.SHAPE];
    if (shape === F.CLIP) clip = commands[at + F.FLAG] === 1 ? boxAt(commands, at) : undefined;
    if (shape !== F.TEXT || !(commands[at + F.OPACITY] >= MIN_OPACITY)) continue;
    const view = commands[at + F.LAYER] === HUD ? hud : camera;
    const columnAt = (x: number) => (x - view.x) / view.w * picture.columns;
    const rowAt = (y: number) => (y - view.y) / view.h * picture.rows;
    const shown = clip ?? view;
    const [left, right] = span(columnAt(shown.x), columnAt(shown.x + shown.w), picture.columns);
    const [top, bottom] = span(rowAt(shown.y), rowAt(shown.y + shown.h), picture.rows);

    const { x, y, w: width, h: size } = boxAt(commands, at);
    const paint = commands[at + F.PAINT];
    const colour = toRgb(resources.colour(strings[paint]));
    const firstRow = Math.floor(rowAt(y + size / 2));
    const rowsALine = Math.max(
      1,
      Math.round(size * LINE_PITCH / CAP_HEIGHT / view.h * picture.rows),
    );
    charactersLeft -= strings[paint + 1].length;
    layOut(strings[paint + 1], size, width).forEach(({ clusters }, line) => {
      const row = firstRow + line * rowsALine;
      if (!(row >= top && row < bottom && cellsLeft > 0)) return;
      const letters = toCells(clusters.join(""), unicode);
      const start = Math.round(columnAt(x) - commands[at + F.DETAIL] * letters.length);
      const [column, end] = [Math.max(left, start), Math.min(right, start + letters.length)];
      const count = Math.min(end - column, Math.floor(cellsLeft));
      if (count > 0) write(grid, cutCells(letters, column - start, count), { column, row }, colour);
      cellsLeft -= count > 0 ? count : 0;
    });
  }
}

function boxAt(commands: Float64Array, at: number): Box {
  const [x, y, w, h] = commands.subarray(at + F.X, at + F.H + 1);
  return { x, y, w, h };
}

/** The first whole cell between two edges, and the one after the last. */
function span(a: number, b: number, cells: number): number[] {
  return [Math.min(a, b), Math.max(a, b)].map((edge) => clamp(Math.round(edge), 0, cells));
}

/** What is no colour is white. */
function toRgb(css: string): Rgb {
  const [red = 255, green = 255, blue = 255] = readColour(css);
  return rgb(red, green, blue);
}
