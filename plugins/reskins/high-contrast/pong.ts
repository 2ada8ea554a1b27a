/** Two solid bars and a disc, inside walls of the obstacles' yellow. */
import { defineSprite, type Sprite } from "dino";

const palette = { "#": "paper" };

/** A bat is a plain slab, with rounded ends. The rows below it are clear. */
function bat(name: string, colour: string): Sprite[] {
  const palette = { o: colour };
  return [
    defineSprite({
      name: `${name}-left`,
      palette,
      pixels: `
        ..oooooooooo
        .ooooooooooo
        oooooooooooo
        oooooooooooo
        oooooooooooo
        oooooooooooo
        .ooooooooooo
        ..oooooooooo
        ............
        ............
        ............`,
    }),
    defineSprite({
      name: `${name}-middle`,
      palette,
      pixels: `
        ooo
        ooo
        ooo
        ooo
        ooo
        ooo
        ooo
        ooo
        ...
        ...
        ...`,
    }),
    defineSprite({
      name: `${name}-right`,
      palette,
      pixels: `
        oooooooooooo..
        ooooooooooooo.
        oooooooooooooo
        oooooooooooooo
        oooooooooooooo
        oooooooooooooo
        ooooooooooooo.
        oooooooooooo..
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
      ..#####..
      .#######.
      #########
      #########
      #########
      #########
      #########
      .#######.
      ..#####..`,
  }),
  defineSprite({
    name: "life",
    palette,
    pixels: `
      .##.##.
      #######
      #######
      #######
      .#####.
      ..###..
      ...#...`,
  }),
  defineSprite({
    name: "life-lost",
    palette,
    pixels: `
      .......
      .......
      .......
      .......
      .......
      .#####.
      .#####.`,
  }),
  defineSprite({
    name: "court-wall",
    palette: { "#": "accent" },
    pixels: `
      ........
      .######.
      .######.
      .######.
      .######.
      .######.
      .######.
      ........`,
  }),
];
