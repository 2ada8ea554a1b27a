/** The ninja, in pieces. */
import { defineSprite } from "dino";
import { part } from "../figure.ts";

/** The suit with its light and shade, face, cheek, wrappings and brass. The scarf marks the player. */
const NINJA = {
  "#": "ink",
  o: "#3a4177",
  l: "#6672b5",
  s: "#292c57",
  f: "#ffd9b3",
  c: "#f0a98c",
  w: "paper",
  a: "accent",
  h: "hero",
};
/** The near limbs catch the light, and the far ones are in the body's shadow. */
const NEAR = { ...NINJA, o: NINJA.l };
const FAR = { ...NINJA, o: NINJA.s, f: NINJA.c };

export const head = part(
  NINJA,
  5,
  4.5,
  `
  ..lllllll..
  .llooooooo.
  loooooooooo
  looffffffff
  oooffffffff
  sooocfffffc
  ssooooooooo
  .sssoooooo.
  .hhhhhhhhh.`,
);

/** Open, shut, startled and dazed. */
export const eye = part(
  NINJA,
  3.5,
  1.5,
  "..#..#. ..#..#. .......",
  "....... .##.##. .......",
  "www.www w#w.w#w www.www",
  ".#....# ..#..#. .#....#",
);

export const torso = part(
  NINJA,
  3.5,
  5.5,
  `
  .hhhhh.
  hhhhhhh
  loooloo
  sooolos
  wwwawww
  .ooooo.`,
);

export const sword = part(NINJA, 5, 5, "aa... aww.. .www. ..wa. ..aas");

export const scarf = part(NINJA, 4, 1, "hhhh. hhhhh");
export const scarfTip = part(NINJA, 4, 1.5, "hhh.. .hhhh hhhh.");

const side = (palette: typeof NINJA) => ({
  arm: part(palette, 1, 0.5, "oo oo oo ff ff"),
  thigh: part(palette, 1.5, 0.5, "ooo ooo ooo .oo"),
  shin: part(palette, 1, 0.5, "oo oo ww ww"),
  foot: part(palette, 1, 0.3, "ooo"),
});
export const near = side(NEAR);
export const far = side(FAR);

export const hat = defineSprite({
  palette: { "#": "ink", a: "accent", s: "#c9923a", w: "paper" },
  pixels: `
    .......###.......
    .....##was##.....
    ...##waaaass##...
    .##waaaaaaasss##.
    #waaaaaaaaasssss#
    .###############.`,
});
