/** Line art, in greys that stay well behind the obstacles' ink. */
import { cos, defineSprite, hypot } from "dino";

const palette = { "#": "near", "-": "far", o: "paper", s: "sky" };

/** A pixel map from a rule, for shapes too large to read as text. */
function engrave(w: number, h: number, pixelAt: (x: number, y: number) => string): string {
  const row = (y: number) => Array.from({ length: w }, (_, x) => pixelAt(x, y)).join("");
  return Array.from({ length: h }, (_, y) => row(y)).join("\n");
}

/** Each summit's column and row, nearest first. Their sides fall at 45 degrees. */
const SUMMITS = [[82, 22], [186, 27], [53, 2], [160, 12], [116, 29], [224, 26], [14, 30]];
const SNOW_ROWS = 8;

/** Snow on top, and hatching on the side away from the sun. */
function peakPixel(x: number, y: number): string {
  for (const [middle, top] of SUMMITS) {
    // The tile is 256 pixels wide, and a slope that leaves one side comes in at the other.
    const across = (x - middle + 384) % 256 - 128;
    const depth = y - top - Math.abs(across);
    if (depth < 0) continue;
    if (depth === 0) return "#";
    if (y - top < SNOW_ROWS + Math.abs(x % 4 - 2)) return "o";
    const ridge = Math.abs(y % 12 - 6) - 3;
    return across < ridge && (x + y) % 4 === (middle + top) % 4 ? "-" : "s";
  }
  return ".";
}

/** A contour line, with a dotted echo under it. */
function dunePixel(x: number, y: number): string {
  const turn = x / 80 * Math.PI;
  const depth = y - Math.round(7 + 3 * cos(turn * 2) + 2 * cos(turn * 3 + 2));
  if (depth < 0) return ".";
  return depth === 0 || (depth === 2 && x % 2) ? "-" : "s";
}

/** A ring with eight rays. */
function sunPixel(x: number, y: number): string {
  const [dx, dy] = [Math.abs(x - 20), Math.abs(y - 20)];
  const radius = hypot(dx, dy);
  if (radius < 10.7) return radius < 9.6 ? "o" : "#";
  return radius > 14 && radius < 20 && (dx === dy || !dx || !dy) ? "#" : ".";
}

/** A full moon, with its limb in halftone. */
function moonPixel(x: number, y: number): string {
  if (hypot(x - 11.5, y - 11.5) > 12) return ".";
  return hypot(x - 16, y - 9) < 11 || (x + y) % 2 ? "o" : ".";
}

export const SCENERY = [
  defineSprite({ name: "mountains", palette, scale: 3, pixels: engrave(256, 48, peakPixel) }),
  defineSprite({ name: "hills", palette, scale: 4, pixels: engrave(160, 14, dunePixel) }),
  defineSprite({ name: "sun", palette, pixels: engrave(41, 41, sunPixel) }),
  defineSprite({ name: "moon", palette, pixels: engrave(24, 24, moonPixel) }),
  defineSprite({
    name: "star",
    palette,
    pixels: [
      `
      o.o
      .o.
      o.o`,
      `
      ...
      .o.
      ...`,
    ],
  }),
  defineSprite({
    name: "cloud",
    palette,
    pixels: [
      `
      ..............######....................
      ............##oooooo##..................
      ...........#oooooooooo#..#####..........
      ..........#oooo####oooo##ooooo##........
      .....#####oooo#oooo#ooo#oooooooo#.......
      ....#oooo#oooo#oo#o#oooooo###ooo#.......
      ...#oooooo#oooo##oo#ooooo#ooo#ooo####...
      ...#oooooooooooooo#oooooo#oo#oooooooo#..
      ....#ooooooooooooooooooooo#oooooooooo#..
      ##.##################################.##
      ........................................
      .........########.###.....######........`,
      `
      ........................................
      ........................................
      ........................................
      ........................................
      ....................#####...............
      ..............####.#ooooo#..............
      .............#oooo#ooooooo####..........
      ..........###ooooooooooooooooo#.........
      .........#ooooooooooooooooooooo#........
      ....##.###########################.###..
      ........................................
      ...............#######.##...............`,
    ],
  }),
  defineSprite({
    name: "tuft",
    palette,
    pixels: [
      `
      .........
      ....#....
      .#..#..#.
      ..#.#.#..
      ..#.#.#..`,
      `
      .........
      .........
      ..###....
      .#ooo#...
      .#####.##`,
    ],
  }),
];
