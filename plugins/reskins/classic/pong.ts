/** Pong as it first was: everything is square. */
import { defineSprite, type Sprite } from "dino";

const palette = { "#": "ink", o: "paper" };

/** A bat is a plain slab, framed in ink. The rows below it are clear. */
function bat(name: string, colour: string): Sprite[] {
  const palette = { "#": "ink", o: colour };
  return [
    defineSprite({
      name: `${name}-left`,
      palette,
      pixels: `
        ############
        ############
        ###ooooooooo
        ###ooooooooo
        ###ooooooooo
        ###ooooooooo
        ############
        ############
        ............
        ............
        ............`,
    }),
    defineSprite({
      name: `${name}-middle`,
      palette,
      pixels: `
        ###
        ###
        ooo
        ooo
        ooo
        ooo
        ###
        ###
        ...
        ...
        ...`,
    }),
    defineSprite({
      name: `${name}-right`,
      palette,
      pixels: `
        ##############
        ##############
        ooooooooooo###
        ooooooooooo###
        ooooooooooo###
        ooooooooooo###
        ##############
        ##############
        ..............
        ..............
        ..............`,
    }),
  ];
}

export const PONG = [
  ...bat("bat", "hero"),
  ...bat("rival-bat", "rival"),
  defineSprite({
    name: "ball",
    palette,
    pixels: `
      #########
      #########
      #########
      #########
      #########
      #########
      #########
      #########
      #########`,
  }),
  defineSprite({
    name: "life",
    palette,
    pixels: `
      #######
      #######
      #######
      #######
      #######
      #######
      #######`,
  }),
  defineSprite({
    name: "life-lost",
    palette,
    pixels: `
      ##.#.##
      #.....#
      .......
      #.....#
      .......
      #.....#
      ##.#.##`,
  }),
  defineSprite({
    name: "court",
    palette: { "#": "ink" },
    scale: 4,
    pixels: `
      #.#.#.#.#.#.#.#
      ...............
      #.............#
      ...............
      #.....###.....#
      ...............
      #...#.....#...#
      ....#..#..#....
      #...#.....#...#
      ...............
      #.....###.....#
      ...............
      #.............#
      ...............
      #.#.#.#.#.#.#.#`,
  }),
  defineSprite({
    name: "court-wall",
    palette,
    pixels: `
      #######.
      #ooooo#.
      #o###o#.
      #o###o#.
      #o###o#.
      #ooooo#.
      #######.
      ........`,
  }),
  defineSprite({
    name: "court-plant",
    palette: { "#": "ground" },
    pixels: `
      ......#......
      ..#...#...#..
      ...#..#..#...
      #..#..#..#..#
      .#..#.#.#..#.
      ..#.#.#.#.#..
      ...#.###.#...
      ....#####....`,
  }),
  defineSprite({
    name: "court-rock",
    palette: { "#": "ground" },
    pixels: `
      ...####......
      ..#....#.....
      .#....#.#....
      #....#.#.#.##
      #########.###`,
  }),
];
