/** The distance: wide shapes come from rules, with small drawings set on them. None is outlined. */
import { defineSprite, hypot, sin } from "dino";

/** A drawing, the column of its left edge, and the row of its top. */
type Landmark = readonly [drawing: string, x: number, y: number];

/** A pixel map from a rule, with landmarks in front of it. */
function paint(
  w: number,
  h: number,
  pixelAt: (x: number, y: number) => string,
  landmarks: readonly Landmark[] = [],
): string {
  const rows = Array.from(
    { length: h },
    (_, y) => Array.from({ length: w }, (_, x) => pixelAt(x, y)),
  );
  for (const [drawing, left, top] of landmarks) {
    drawing.trim().split(/\s+/).forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (row[x] !== ".") rows[top + y][left + x] = row[x];
    });
  }
  return rows.map((row) => row.join("")).join("\n");
}

const PAGODA = `
  ........d........
  ........d........
  .......ddd.......
  ........d........
  ...d...ddd...d...
  ...ddddddddddd...
  .....ddddddd.....
  ......rwrwr......
  ..d...rrrrr...d..
  ..ddddddddddddd..
  ....ddddddddd....
  .....rwrwrwr.....
  .d...rrrrrrr...d.
  .ddddddddddddddd.
  ...ddddddddddd...
  ....rrwrwrwrr....
  d...rrrrrrrrr...d
  ddddddddddddddddd
  ..ddddddddddddd..
  ...rrwrrdrrwrr...
  ...rrrrdddrrrr...
  ..ddddddddddddd..`;
const PINE = `
  .....llll......
  ...llooooll....
  ..ooooooooooo..
  .......o.......
  .llll..oo.lll..
  looool.ooloool.
  ooooooooooooooo
  ......oo.......
  ..lll.oo.......
  .oooooooo......
  .......oo......
  .......oo......
  ......ooo......
  ......oooo.....`;
const CHERRY = `
  .....wwwp......
  ..wwpwppppwwp..
  .wpppppqppppppp
  wpppqppppwpppqp
  pppqqpoppppqqq.
  .qqq.qoqqoqqq..
  ......ooo......
  .......oo......
  .......oo......
  ......ooo......
  ......oooo.....`;
const GATE = `
  r.............r
  rrrrrrrrrrrrrrr
  .rrrrrrrrrrrrr.
  ...rr..r..rr...
  .rrrrrrrrrrrrr.
  ...rr.....rr...
  ...rr.....rr...
  ...rr.....rr...
  ...rr.....rr...
  ...rr.....rr...
  ...rr.....rr...
  ..ooo.....ooo..`;

/** A sine that repeats a whole number of times across a tile, so that the tile has no seam. */
const swell = (x: number, tileW: number, times: number) => sin(x / tileW * times * 2 * Math.PI);

/** The great mountain's middle column, its crater's half-width and its snow's depth, in pixels. */
const PEAK = { x: 84, crater: 6, snow: 14 };
/** The first row of the mist that hides the mountains' feet. */
const MIST_ROW = 38;
/** The rise that the pagoda stands on: its middle column, half-width and height, in pixels. */
const KNOLL = { x: 190, half: 38, h: 8 };

/** The top of the ridge that runs in front of the great mountain. */
function ridgeRow(x: number): number {
  const out = Math.min(1, Math.abs(x - KNOLL.x) / KNOLL.half);
  return 33 - KNOLL.h * (1 - out * out) + 2 * swell(x, 256, 3) + swell(x, 256, 11);
}

function mountainAt(x: number, y: number): string {
  if (y > MIST_ROW + 1.5 * swell(x, 256, 5)) return "m";
  if (y > ridgeRow(x)) return "f";
  const across = x - PEAK.x;
  // The slopes are steepest at the crater, and flare towards the plain.
  if (Math.abs(across) > PEAK.crater + y + y * y / 42 || (!y && Math.abs(across) < 3)) return ".";
  const shaded = across < -2 - y / 3 + 2 * sin(y * 0.6);
  if (y < PEAK.snow + 2.5 * sin(across * 0.85) + sin(across * 0.37)) return shaded ? "s" : "w";
  return shaded ? "f" : "o";
}

/** A snow-capped volcano and a pagoda, above the mist. Tiles sideways, 768 by 144 units. */
export const mountains = defineSprite({
  name: "mountains",
  palette: {
    o: "far",
    f: "#a1b3d0",
    d: "#8c9dc2",
    r: "#dba3ae",
    w: "paper",
    s: "#e3dcee",
    m: "#dfe5e6",
  },
  scale: 3,
  pixels: paint(256, 48, mountainAt, [[PAGODA, 180, 6]]),
});

function hillAt(x: number, y: number): string {
  const depth = y - 12.5 - 1.6 * swell(x, 240, 3) - swell(x + 9, 240, 5);
  return depth < 0 ? "." : depth < 1 ? "l" : "o";
}

/** Pines, cherries and a shrine's gate on low hills. Tiles sideways, 640 by 56 units. */
export const hills = defineSprite({
  name: "hills",
  palette: { o: "near", l: "#aed6bd", w: "#ffe6ec", p: "#f9bfcf", q: "#eba2bb", r: "#e8968f" },
  scale: 640 / 240,
  pixels: paint(240, 21, hillAt, [
    [PINE, 8, 2],
    [CHERRY, 42, 2],
    [CHERRY, 55, 1],
    [GATE, 106, 3],
    [PINE, 136, 0],
    [CHERRY, 176, 5],
    [PINE, 208, 0],
  ]),
});

const MIST = `
  ....mmmmmmmmmmmmmmmmm
  ...mmmmmmmmmmmmmmmmmmm
  ....mmmmmmmmmmmmmmmmm
  ..............mm
  ..........mmmmmmmmmmmmmmmmmm
  .........mmmmmmmmmmmmmmmmmmmm
  ..........mmmmmmmmmmmmmmmmmm`;

/** A rising red sun with mist across it, 96 units high. */
export const sun = defineSprite({
  name: "sun",
  palette: { o: "sun", m: "paper" },
  pixels: paint(48, 48, (x, y) => hypot(x - 23.5, y - 23.5) < 22 ? "o" : ".", [[MIST, 19, 32]]),
});

const RABBIT = `
  ...s..s.....
  ...s.ss.....
  ..ss.s......
  ..ssss......
  .ssss.......
  ss.ss.......
  ssssssss....
  ..sssssss...
  ...sssssss..
  ..ssssssss.s
  ....ssssssss
  ..ssssssss..`;

/** The full moon, and the rabbit who is said to live there. */
export const moon = defineSprite({
  name: "moon",
  palette: { o: "paper", s: "#d5d3e6" },
  pixels: paint(24, 24, (x, y) => hypot(x - 11.5, y - 11.5) < 12 ? "o" : ".", [[RABBIT, 6, 5]]),
});
