/** The scenery's pictures. None has an outline, so none can be taken for an obstacle. */
import { defineSprite, hypot, sin } from "dino";

/** A pixel map from a rule. Large, regular shapes take far fewer bytes this way. */
function plot(w: number, h: number, pixelAt: (x: number, y: number) => string): string {
  let map = "";
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) map += pixelAt(x, y);
    map += "\n";
  }
  return map;
}

/** Each butte's middle, the half-width of its flat top, and the row of that top, in pixels. */
const BUTTES = [[24, 8, 6], [41, 1, 11], [84, 13, 17], [130, 3, 0], [141, 5, 9], [172, 2, 20]];
/** The first row of rock in each column: a cliff of eight pixels, and then a slope of scree. */
const SKYLINE = Array.from(
  { length: 192 },
  (_, x) =>
    BUTTES.reduce((highest, [middle, half, top]) => {
      const out = Math.max(0, Math.abs(x - middle) - half);
      return Math.min(highest, top + Math.min(out * out, 7 + out * 0.7));
    }, 29),
);

/** Tiles sideways, 768 by 144 units, and stands on the ground. */
export const mountains = defineSprite({
  name: "mountains",
  palette: { o: "far", s: "sky" },
  scale: 4,
  pixels: plot(
    192,
    36,
    (x, y) => y < SKYLINE[x] ? "." : y < SKYLINE[Math.max(0, x - 3 - (y >> 2))] ? "s" : "o",
  ),
});

/** The first row of sand in each column: two swells, each a whole number of waves to the tile. */
const DUNES = Array.from({ length: 160 }, (_, x) => {
  const turn = x / 80 * Math.PI;
  return 6 + 3.5 * sin(turn * 2) + 2.5 * sin(turn * 3 + 1);
});

/** Tiles sideways, 640 by 56 units, and stands on the ground. */
export const hills = defineSprite({
  name: "hills",
  palette: { o: "near", l: "sky" },
  scale: 4,
  pixels: plot(160, 14, (x, y) => y < DUNES[x] ? "." : y < DUNES[(x + 5) % 160] ? "l" : "o"),
});

/** Each frame is a different cloud, 84 by 24 units. */
export const cloud = defineSprite({
  name: "cloud",
  palette: { o: "sun", s: "horizon" },
  scale: 3,
  pixels: [
    `
    ..........ooooo.............
    ........ooooooooo...........
    .......ooooooooooo.ooo......
    ...ooo.oooooooooooooooo.....
    ..oooooooooooooooooooooo....
    .oooooooooooooooosooooooooo.
    sssoooossssooooossssoooossss
    ..ssssssssssssssssssssssss..`,
    `
    ............................
    ............................
    ...............oooo.........
    .........ooo.oooooooo.......
    ......ooooooooooooooooooo...
    ....sssssssssssssssssssssss.
    ............................
    sssssssss..sss..............`,
  ],
});

/** Each frame is a different detail of the ground's edge, 18 by 10 units. */
export const tuft = defineSprite({
  name: "tuft",
  palette: { o: "leaf", s: "soil", w: "horizon", p: "danger" },
  pixels: [
    `
    ....o....
    .o..o..o.
    ..o.o.o..
    o.ooooo.o
    .ooooooo.`,
    `
    .........
    ..www....
    .wwsss...
    .sssss.ws
    ssssss.ss`,
    `
    ..p......
    .pwp..p..
    ..p..pwp.
    ..o...p..
    .ooo.oo..`,
  ],
});

/** Whether a pixel is inside a disc that is 24 pixels across. */
const inDisc = (x: number, y: number) => hypot(x - 11.5, y - 11.5) < 12.1;

/** 96 units across, and cut by bands of haze. */
export const sun = defineSprite({
  name: "sun",
  palette: { o: "sun" },
  scale: 4,
  pixels: plot(24, 24, (x, y) => inDisc(x, y) && (y < 14 || y % 3) ? "o" : "."),
});

/** A crescent, 48 units across. */
export const moon = defineSprite({
  name: "moon",
  palette: { o: "paper" },
  pixels: plot(24, 24, (x, y) => inDisc(x, y) && !inDisc(x + 7, y + 4) ? "o" : "."),
});

/** The frames twinkle. It is 10 units across. */
export const star = defineSprite({
  name: "star",
  palette: { o: "paper" },
  pixels: [0, 1, 2, 1].map((reach) =>
    plot(5, 5, (x, y) => (x === 2 || y === 2) && Math.abs(x + y - 4) <= reach ? "o" : ".")
  ),
});

/** The dithered lower edge of a wash. It has no name: the palette alone restyles it. */
export const fringe = (colour: string) =>
  defineSprite({ palette: { o: colour }, pixels: "o.oo\noooo\n.o.o\no.o.\n....\no..." });
