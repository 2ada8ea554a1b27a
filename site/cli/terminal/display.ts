/** The terminal as a stage's screen: a picture in blocks, with text over it and a line below. */
import {
  type Bitmap,
  createRaster,
  type Frame,
  type Layer,
  LAYERS,
  plainView,
  type Renderer,
  type RunResources,
} from "../../../core/frame/mod.ts";
import type { Screen } from "../../../core/stage/mod.ts";
import { paintBlocks } from "./blocks.ts";
import type { Capabilities } from "./capabilities.ts";
import { writeCaptions } from "./captions.ts";
import { diff } from "./diff.ts";
import { createGrid, type Grid, type GridSize, toCells, write } from "./grid.ts";

/** Lines of text, in a box over the picture. */
export type Card = readonly string[];

/** What the host has to say. */
export interface Notices {
  readonly card?: Card;
  /** The two ends of the bottom line. */
  readonly status: readonly [left: string, right: string];
}

export interface Display {
  readonly renderer: Renderer;
  readonly screen: Screen;
  /** The cells that the picture fills, from the top left. */
  readonly picture: GridSize;
  /** Without colour, scenery cannot be told from what matters. The flash guard clears the sky. */
  readonly layers: readonly Layer[];
  /** The same resources with no pixel font, since `update` writes the texts. */
  withoutFont(resources: RunResources): RunResources;
  /** Starts afresh, on a screen that may hold anything. The picture is blank until it is drawn. */
  resize(size: GridSize): void;
  /** What to send to the terminal, for it to show the last picture drawn. It may be nothing. */
  update(frame: Frame, resources: RunResources, notices: Notices): string;
}

/** The picture fills no more than this of a huge terminal, so that a frame's cost has a bound. */
const LARGEST = { columns: 400, rows: 120 };
/** The raster has up to three pixels along a dot's side, while they come to no more than this. */
const MAX_RASTER_PIXELS = 100_000;
/** The width of a cell on the `hud` layer, in CSS pixels: about that of a letter of its text. */
const CELL_WIDTH = 10;
const NOTICE = { text: 0xfff8e7, background: 0x2b1a2f };
const CARD = { top: 3, padding: 2 };
const NO_GLYPH: Bitmap = { rows: ["."], colours: {} };

export function createDisplay(capabilities: Capabilities, size: GridSize): Display {
  const { unicode, colours } = capabilities;
  let layout = layOut(size);
  let shown: Grid | undefined;

  function writeNotice(grid: Grid, letters: readonly string[], column: number, row: number): void {
    write(grid, letters, { column, row }, NOTICE.text, NOTICE.background);
  }

  function writeCard(grid: Grid, card: Card): void {
    const room = Math.max(1, grid.columns - 2 * CARD.padding);
    const lines = card.flatMap((line) => wrap(toCells(line, unicode), room));
    const width = Math.max(...lines.map(({ length }) => length)) + 2 * CARD.padding;
    const top = Math.max(0, Math.min(CARD.top, grid.rows - lines.length - 3));
    [[], ...lines, []].forEach((letters, index) => {
      writeNotice(grid, blanks(width), (grid.columns - width) >> 1, top + index);
      writeNotice(grid, letters, (grid.columns - letters.length) >> 1, top + index);
    });
  }

  function writeStatus(grid: Grid, status: Notices["status"]): void {
    const [left, right] = status.map((text) => toCells(` ${text} `, unicode));
    const row = grid.rows - 1;
    writeNotice(grid, blanks(grid.columns), 0, row);
    writeNotice(grid, right, Math.max(left.length, grid.columns - right.length), row);
    writeNotice(grid, left, 0, row);
  }

  return {
    renderer: {
      begin: (viewport) => layout.raster.begin(viewport),
      end: () => layout.raster.end(),
      opacity: (amount) => layout.raster.opacity(amount),
      rect: (...shape) => layout.raster.rect(...shape),
      circle: (...shape) => layout.raster.circle(...shape),
      line: (...shape) => layout.raster.line(...shape),
      polygon: (...shape) => layout.raster.polygon(...shape),
      bitmap: (...shape) => layout.raster.bitmap(...shape),
    },
    get screen() {
      return layout.screen;
    },
    get picture() {
      return layout.picture;
    },
    layers: colours === "none" ? LAYERS.slice(LAYERS.indexOf("ground")) : LAYERS,
    withoutFont: (resources) => ({ ...resources, glyph: () => NO_GLYPH }),
    resize(size) {
      layout = layOut(size);
      shown = undefined;
    },
    update(frame, resources, { card, status }) {
      const { picture, raster } = layout;
      const grid = createGrid({ columns: picture.columns, rows: picture.rows + 1 });
      paintBlocks(grid, raster, capabilities);
      writeCaptions(grid, picture, frame, resources, unicode);
      if (card) writeCard(grid, card);
      writeStatus(grid, status);
      const output = diff(shown, grid, capabilities);
      shown = grid;
      return output;
    },
  };
}

function layOut(size: GridSize) {
  const columns = Math.min(size.columns, LARGEST.columns);
  const rows = Math.max(1, Math.min(size.rows, LARGEST.rows) - 1);
  const side = [3, 2].find((side) => columns * rows * 2 * side * side <= MAX_RASTER_PIXELS) ?? 1;
  const view = plainView(columns * CELL_WIDTH, rows * 2 * CELL_WIDTH);
  return {
    picture: { columns, rows },
    raster: createRaster(columns * side, rows * 2 * side),
    screen: { ...view, coarse: true, pixelRatio: side / CELL_WIDTH },
  };
}

function blanks(count: number): string[] {
  return new Array<string>(count).fill(" ");
}

/** Breaks at spaces where it can. */
function wrap(letters: readonly string[], width: number): string[][] {
  const lines = [];
  let start = 0;
  while (letters.length - start > width) {
    const space = letters.slice(start, start + width + 1).lastIndexOf(" ");
    lines.push(letters.slice(start, start + (space > 0 ? space : width)));
    start += space > 0 ? space + 1 : width;
  }
  return [...lines, letters.slice(start)];
}
