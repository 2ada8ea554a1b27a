/** The dino, in pieces. */
import { defineSprite } from "dino";
import { part } from "../figure.ts";

/** Hide, its shade, whites, belly, back plates and cheek. */
const DINO = {
  "#": "ink",
  o: "hero",
  s: "#2683ad",
  w: "paper",
  b: "#ffe391",
  p: "danger",
  c: "#ff8f9c",
};
/** The far limbs are in the body's shadow. */
const FAR = { ...DINO, o: DINO.s };

export const head = part(
  DINO,
  7,
  8.5,
  `
  ..pp#oooooo....
  ..ppooooooo....
  ...ooooooooooo.
  pp#oooooooooooo
  ppooooooooooo#o
  .pooooooooooooo
  ..soccooooooooo
  ..soccoo#oooooo
  ...sooooo######`,
);

/** Open, shut, startled and dazed. */
export const eye = part(
  DINO,
  2.5,
  2.5,
  ".www. ww#w# ww### ww### .www.",
  "..... ..... #...# .###. .....",
  ".www. wwwww ww#ww wwwww .www.",
  ".www. w#w#w ww#ww w#w#w .www.",
);

/** All but its chin is behind the head until it opens. */
export const jaw = part(
  DINO,
  1,
  2.5,
  `
  .###....
  .##pc...
  oopp#w#w
  oooooooo
  ooooooo.`,
);

export const torso = part(
  DINO,
  4,
  5.5,
  `
  ....sooo..
  .pp#soooo.
  .ppsooobb.
  ooooooobbb
  ooooooobbb
  sooooobbbb
  ssoooobbb.
  .ssssssb..`,
);

export const tail = part(
  DINO,
  4.5,
  4,
  `
  ..pp..
  .#pp#.
  .ooooo
  oooooo
  oooooo
  ssssss
  ...sss`,
);
export const midTail = part(DINO, 4, 2.5, ".pp.. .ooo. ooooo sssss");
export const tailTip = part(DINO, 3.5, 1, "oooo .sss");

export const arm = part(DINO, 0.5, 0.5, "o# o# o# #.");

const leg = (palette: typeof DINO) => ({
  thigh: part(palette, 2, 1, ".oo. oooo oooo ooo. .oo."),
  shin: part(palette, 1, 0.5, "oo oo oo"),
  foot: part(palette, 1, 0.5, "ooow"),
});
export const near = leg(DINO);
export const far = leg(FAR);

export const hat = defineSprite({
  palette: { "#": "ink", h: "#a8622d", l: "#d18b47", a: "accent" },
  pixels: `
    ....##.##....
    ...#ll#lh#...
    .#.#lhhhh#.#.
    #l##aaaaa##h#
    .#lhhhhhhhh#.
    ..#########..`,
});
