/** The ground as a printer's halftone and what lies buried in it. */
import { defineSprite } from "dino";

const palette = { "#": "far" };

export const GROUND = [
  defineSprite({
    name: "ground",
    palette: { "#": "ink", o: "ground", s: "soil" },
    pixels: `
      ################################################################
      oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
      ooooooooo###oo#oooooooooooooooooooooooooo##ooooooooooooooooooooo
      sooooooosooooooosooooooosooooooosooooooosooooooosooooooosooooooo
      oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
      oosooosooosooosooosooosooosooosooosooosooosooosooosooosooosoooso
      oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
      sosososososososososososososososososososososososososososososososo
      ooosooosooosooosooosooosooosooosooosooosooosooosooosooosooosooos
      sosososososososososososososososososososososososososososososososo
      osososososososososososososososososososososososososososososososos
      sssosssosssosssosssosssosssosssosssosssosssosssosssosssosssossso
      sosssosssosssosssosssosssosssosssosssosssosssosssosssosssosssoss
      sssssssosssssssosssssssosssssssosssssssosssssssosssssssossssssso`,
  }),
  defineSprite({
    name: "fossil",
    palette,
    pixels: [
      `
      ................
      .##..........##.
      #..#........#..#
      #...########...#
      .#............#.
      #...########...#
      #..#........#..#
      .##..........##.
      ................`,
      `
      ......####......
      ....##.#..##....
      ...#.#.#.#..#...
      ..#..#.#.#.#.#..
      ..#.#..#.#.#.#..
      ...#.#.#.#..#...
      ....#.....##....
      .....##.##......
      ....#######.....`,
      `
      ................
      ................
      ....###.........
      ...#...#........
      ..#.....#..##...
      ..#######.#..#..
      ..........####..
      ................
      ................`,
    ],
  }),
];
