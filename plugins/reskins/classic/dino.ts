/** A stocky triceratops in outline, so that it never reads as one of the solid obstacles. */
import { defineSprite } from "dino";

const palette = { "#": "ink", o: "hero" };

/** All but the legs, which each pose adds. */
const BODY = `
  .........#.#............
  .......#######.......##.
  ......###o#####....###..
  .....##########..####...
  ......#o###########.....
  .....######oooo###....#.
  ......#o##oooooooo#..##.
  .....#####ooo##oooo####.
  ....######ooo##ooooooo#.
  ...#ooo###oooooooooooo##
  ..#ooooo##oooooo#oooo###
  #.#o#oooo##oooooo#######
  ##oooo#oooo###ooooo#..#.
  #ooooooooooooo#####.....
  .#oooooooooooooo#.......
  ..##ooooo#o#oooo#.......`;

const STUNNED = BODY
  .replace("#o##oooooooo#", "#o##oo#o#ooo#")
  .replace("#####ooo##oooo#", "#####ooo#ooooo#")
  .replace("######ooo##oooo", "######oo#o#oooo");

const STANDING = `
  ...#ooo######ooo#.......
  ...#ooo#....#ooo#.......
  ...#ooo#....#ooo#.......
  ...#####....#####.......`;

const REACHING = `
  ..#oooo######oooo#......
  .#ooo##......##ooo#.....
  .####..........#ooo#....
  ...............#####....`;

const GATHERED = `
  ....#ooo####oooo#.......
  .....#ooo##ooo##........
  .....#ooo######.........
  .....#####..............`;

const PUSHING = `
  ...#ooo######oooo##.....
  ..#ooo#......##oooo#....
  .#ooo#.........#####....
  .#####..................`;

const SPRAWLED = `
  .##oooo######oooo##.....
  .###################....`;

/** The head lowered, as if to charge. */
const CHARGING = `
  ............#.#.#...........
  .....#####.#######.......###
  ...##ooooo###o#####..######.
  #.#oo#oooo#############.....
  ##ooooo#ooo#o###oooo###...#.
  #ooooooooo#####ooo##ooo####.
  .#ooooooooo#o##ooo##oooooo##
  ..#ooooooo######oooooo#oo###
  ...#oooo#o#oo###ooooooo#####
  ...#ooo#####ooo#########..#.`;

export const DINO = [
  defineSprite({ name: "dino-idle", palette, pixels: BODY + STANDING }),
  defineSprite({
    name: "dino-run",
    palette,
    pixels: [REACHING, STANDING, GATHERED, PUSHING].map((legs) => BODY + legs),
  }),
  defineSprite({ name: "dino-jump", palette, pixels: [BODY + PUSHING, BODY + REACHING] }),
  defineSprite({
    name: "dino-crash",
    palette,
    pixels: [STUNNED + REACHING, `${".".repeat(24)}\n`.repeat(2) + STUNNED + SPRAWLED],
  }),
  defineSprite({
    name: "dino-duck",
    palette,
    pixels: [
      `${CHARGING}
      ..#ooo#.....#ooo#...........
      ..#####......####...........`,
      `${CHARGING}
      ....#ooo#.#ooo#.............
      .....####.#####.............`,
    ],
  }),
  defineSprite({
    name: "dust",
    palette,
    pixels: [
      `
      .......
      .......
      ...##..
      ..#..#.
      ..#..#.`,
      `
      ..###..
      .#...#.
      #.....#
      #.....#
      .#...#.`,
      `
      .#...#.
      .......
      #..#..#
      .......
      .#...#.`,
    ],
  }),
  defineSprite({
    name: "dizzy",
    palette,
    pixels: `
      #.#.#
      .ooo.
      #o#o#
      .ooo.
      #.#.#`,
  }),
];
