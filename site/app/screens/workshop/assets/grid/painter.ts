/** Draws the part of a grid that is in view, so that the cost does not grow with the grid. */
import { cssColour, PALETTE } from "../../../../../../core/frame/mod.ts";
import { bitmapOf, createBitmap } from "./bitmap.ts";
import { type Camera, cellUnder } from "./camera.ts";
import type { Look } from "./looks.ts";
import { type Point, type Rows, type Size, sizeOf } from "./rows.ts";

export interface Scene {
  readonly rows: Rows;
  /** Shown faintly behind: the frame before. */
  readonly under?: Rows;
  readonly hasMirrorLine?: boolean;
  /** The keyboard's cell. */
  readonly cursor?: Point;
}

export type Painter = (
  context: CanvasRenderingContext2D,
  scene: Scene,
  camera: Camera,
  view: Size,
) => void;

/** With more cells in view than this, each is one plain colour. */
const MAX_DETAILED_CELLS = 6000;
const MIN_GRID_CELL_PX = 7;
/** A stronger line at each multiple of this many cells helps with counting. */
const MAJOR_CELLS = 8;
const ONION_OPACITY = 0.3;
const COLOURS = {
  paper: "#f3eef4",
  chequer: "#e0d8e3",
  edge: "#cbbcdc",
  line: "#6b557030",
  mirror: "#1c64c8",
};

/** `lettered` characters have their letter drawn over their look. */
export function createPainter(looks: ReadonlyMap<string, Look>, lettered: string): Painter {
  const [plain, plainUnder] = [createBitmap(looks), createBitmap(looks)];
  const details = new Map(
    [...looks].map(([letter, look]) => [
      letter,
      typeof look === "object" ? bitmapOf(look) : look && cssColour(look),
    ]),
  );
  const hasDetail = lettered !== "" || [...looks.values()].some((look) => typeof look !== "string");
  const chequer = bitmapOf({
    palette: { a: COLOURS.paper, b: COLOURS.chequer },
    rows: ["ab", "ba"],
  });

  return (context, { rows, under, hasMirrorLine, cursor }, camera, view) => {
    const { scale } = camera;
    const { w, h } = sizeOf(rows);
    const ratio = context.canvas.width / view.w;
    const [first, last] = [
      cellUnder(camera, { x: 0, y: 0 }),
      cellUnder(camera, { x: view.w, y: view.h }),
    ];
    const [left, top] = [Math.max(0, first.x), Math.max(0, first.y)];
    const [right, bottom] = [Math.min(w, last.x + 1), Math.min(h, last.y + 1)];
    // Whole device pixels, or seams would show between cells.
    const across = (x: number) => Math.round((camera.x + x * scale) * ratio);
    const down = (y: number) => Math.round((camera.y + y * scale) * ratio);
    const box = (x: number, y: number, endX = x + 1, endY = y + 1) =>
      [across(x), down(y), across(endX) - across(x), down(endY) - down(y)] as const;
    const visible = box(left, top, right, bottom);
    const drawPlain = (bitmap: HTMLCanvasElement) =>
      context.drawImage(bitmap, left, top, right - left, bottom - top, ...visible);

    function drawBackdrop(): void {
      const pattern = !hasDetail && context.createPattern(chequer, "repeat");
      const square = Math.max(scale / 2, MIN_GRID_CELL_PX / 2) * ratio;
      if (pattern) pattern.setTransform(new DOMMatrix([square, 0, 0, square, across(0), down(0)]));
      context.fillStyle = pattern || COLOURS.paper;
      context.fillRect(...visible);
    }

    function drawDetail(x: number, y: number): void {
      const letter = rows[y][x];
      if (!details.has(letter)) return;
      const detail = details.get(letter);
      const place = box(x, y);
      if (typeof detail === "object") context.drawImage(detail, ...place);
      else if (detail) {
        context.fillStyle = detail;
        context.fillRect(...place);
      }
      if (detail && !lettered.includes(letter)) return;
      // Over a picture, the letter keeps to a corner.
      const side = place[2] * (typeof detail === "object" ? 0.45 : 0.7);
      const inset = typeof detail === "object" ? place[2] - side : (place[2] - side) / 2;
      context.fillStyle = PALETTE.ink;
      context.fillRect(place[0] + inset, place[1] + inset, side, side);
      context.fillStyle = PALETTE.paper;
      context.font = `800 ${side * 0.85}px system-ui, sans-serif`;
      context.fillText(letter, place[0] + inset + side / 2, place[1] + inset + side * 0.8);
    }

    function drawLines(step: number): void {
      const thickness = Math.round(ratio);
      context.fillStyle = COLOURS.line;
      for (let x = Math.ceil(left / step) * step; x < right; x += step) {
        context.fillRect(across(x), visible[1], thickness, visible[3]);
      }
      for (let y = Math.ceil(top / step) * step; y < bottom; y += step) {
        context.fillRect(visible[0], down(y), visible[2], thickness);
      }
    }

    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingEnabled = scale * ratio < 1;
    context.textAlign = "center";
    const [x, y, width, height] = visible;
    context.fillStyle = COLOURS.edge;
    context.fillRect(x - 2 * ratio, y - 2 * ratio, width + 4 * ratio, height + 4 * ratio);
    drawBackdrop();
    if (under) {
      context.globalAlpha = ONION_OPACITY;
      drawPlain(plainUnder(under));
      context.globalAlpha = 1;
    }
    if (hasDetail && (right - left) * (bottom - top) <= MAX_DETAILED_CELLS) {
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) drawDetail(x, y);
    } else drawPlain(plain(rows));
    if (scale >= MIN_GRID_CELL_PX) [1, MAJOR_CELLS].forEach(drawLines);
    if (hasMirrorLine) {
      context.fillStyle = COLOURS.mirror;
      context.fillRect(across(w / 2) - ratio, visible[1], 2 * ratio, visible[3]);
    }
    if (!cursor) return;
    for (const [colour, width] of [[PALETTE.paper, 5], [COLOURS.mirror, 3]] as const) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width * ratio });
      context.strokeRect(...box(cursor.x, cursor.y));
    }
  };
}
