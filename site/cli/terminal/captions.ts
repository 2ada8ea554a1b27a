/** A frame's texts as the terminal's own characters, since the pixel font would be a smudge. */
import parseColour from "color-rgba";
import * as F from "../../../core/frame/frame.ts";
import type { Resources } from "../../../core/frame/mod.ts";
import { type Rgb, rgb, WHITE } from "./colour.ts";
import { type Grid, type GridSize, toCells, write } from "./grid.ts";

/** The flash guard cannot see characters, so they may cover less than it counts as a flash. */
const MAX_SHARE = 0.2;
/** A character cannot fade, so one that is fainter than this is left out. */
const MIN_OPACITY = 0.2;
const HUD = F.LAYERS.indexOf("hud");

/** `picture` is the part of the grid, from its top, that the frame fills. */
export function writeCaptions(
  grid: Grid,
  picture: GridSize,
  { commands, length, strings, camera, hud }: F.Frame,
  resources: Pick<Resources, "colour">,
  unicode: boolean,
): void {
  let cellsLeft = picture.columns * picture.rows * MAX_SHARE;
  for (let at = 0; at < length && cellsLeft > 0; at += F.STRIDE) {
    if (commands[at + F.SHAPE] !== F.TEXT || !(commands[at + F.OPACITY] >= MIN_OPACITY)) continue;
    const view = commands[at + F.LAYER] === HUD ? hud : camera;
    const middle = commands[at + F.Y] + commands[at + F.H] / 2;
    const row = Math.floor((middle - view.y) / view.h * picture.rows);
    if (!(row >= 0 && row < picture.rows)) continue;

    const paint = commands[at + F.PAINT];
    const letters = toCells(strings[paint + 1], unicode).slice(0, cellsLeft);
    const anchor = (commands[at + F.X] - view.x) / view.w * picture.columns;
    const column = Math.round(anchor - commands[at + F.DETAIL] * letters.length);
    write(grid, letters, { column, row }, readColour(resources.colour(strings[paint])));
    cellsLeft -= letters.length || 1;
  }
}

function readColour(css: string): Rgb {
  try {
    const [red = 255, green = 255, blue = 255] = parseColour(css);
    return rgb(red, green, blue);
  } catch {
    // The parser throws on some nonsense.
    return WHITE;
  }
}
