/** A round, crested hatchling with a large eye: the only actor that has legs. */
import { defineSprite } from "dino";

const palette = { "#": "hero", o: "night" };

/** All but the legs, which each pose adds. */
const BODY = `
  ......##...##.......
  ......###.####......
  ..##..##########....
  ..###############...
  ...###############..
  ...#########oooo###.
  .###########oooo###.
  ############oooo####
  ..##########oooo####
  ..##################
  .###################
  ############o#######
  .############ooooooo
  ..#################.
  ..################..
  ...##############...`;

const STUNNED = BODY
  .replace("oooo", "o##o")
  .replace("oooo", "#oo#")
  .replace("oooo", "#oo#")
  .replace("oooo", "o##o");

const STANDING = `
  .....####..####.....
  .....####..####.....
  .....#####.######...
  .....#####.######...`;

const LEFT_DOWN = `
  .....####..######...
  .....####...#####...
  .....######.........
  .....######.........`;

const RIGHT_DOWN = `
  ....#####..####.....
  ....####...####.....
  ...........######...
  ...........######...`;

const LEAPING = `
  ....#####...#####...
  ...#####.....######.
  ..#####.......#####.
  ..###...............`;

const CROUCHING = `
  ....##...##...##........
  ....###.####.######.....
  ##.##################...
  ###############oooo###..
  .##############oooo####.
  .##############oooo#####
  ########################
  .###############o#######
  ..###############ooooooo
  ...###################..`;

export const DINO = [
  defineSprite({ name: "dino-idle", palette, pixels: BODY + STANDING }),
  defineSprite({
    name: "dino-run",
    palette,
    pixels: [LEFT_DOWN, LEFT_DOWN, RIGHT_DOWN, RIGHT_DOWN].map((legs) => BODY + legs),
  }),
  defineSprite({ name: "dino-jump", palette, pixels: BODY + LEAPING }),
  defineSprite({ name: "dino-crash", palette, pixels: [STUNNED + LEAPING, STUNNED + STANDING] }),
  defineSprite({
    name: "dino-duck",
    palette,
    pixels: [
      `${CROUCHING}
      ...####...####..........
      ...#####................`,
      `${CROUCHING}
      ...####...####..........
      ..........#####.........`,
    ],
  }),
  defineSprite({
    name: "dizzy",
    palette: { "#": "paper" },
    pixels: `
      ..##..
      ..##..
      ######
      ######
      ..##..
      ..##..`,
  }),
];
