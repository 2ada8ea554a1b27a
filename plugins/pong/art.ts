/** Pong's pictures: two long dinos bat an egg about a clearing. */
import { defineSprite } from "dino";

const EGG = { "#": "ink", w: "paper", s: "horizon", g: "leaf" };
const STONE = { "#": "deep", o: "near", l: "far", s: "soil" };

/** The ball, centred on its box. It is turned as it flies. */
export const ball = defineSprite({
  name: "ball",
  palette: EGG,
  pixels: `
    ...###...
    ..#www#..
    .#wwwgw#.
    .#wwwww#.
    #wggwwws#
    #wggwwws#
    #wwwwwgs#
    #wwwwwss#
    .#swgss#.
    ..#####..`,
});

/** One of the misses that a player can still afford. */
export const life = defineSprite({
  name: "life",
  palette: EGG,
  pixels: `
    ..###..
    .#www#.
    .#wwg#.
    #wwwww#
    #wgwws#
    #wwwgs#
    .#sss#.
    ..###..`,
});

/** A life that has gone. */
export const lifeLost = defineSprite({
  name: "life-lost",
  palette: EGG,
  pixels: `
    .......
    .......
    .......
    #..#..#
    ###s###
    #sssss#
    .#sss#.
    ..###..`,
});

const TAIL = `
  .###########
  #poppoppoppo
  #ooooooooooo
  .#oooooooooo
  ..##oooooooo
  ....##oooobb
  ......#oooob
  ......#ooo##
  ......#ooo#.
  ......#owow#
  .......####.`;
const BODY = `
  ###
  ppo
  ooo
  ooo
  ooo
  bbb
  bbb
  ###
  ...
  ...
  ...`;
const HEAD = `
  ############..
  ppoowwwooooo#.
  oooow##wooo#o#
  oooow##wooooo#
  ooccowwoooooo#
  bbccooo#w#w##.
  boooooo#ppp#..
  #ooo#bbbbbbb#.
  #ooo########..
  #owow#........
  .####.........`;

function batPieces(name: string, hide: string) {
  const palette = { "#": "ink", o: hide, p: "danger", b: "horizon", w: "paper", c: "#ff8f9c" };
  return {
    left: defineSprite({ name: `${name}-left`, palette, pixels: TAIL }),
    middle: defineSprite({ name: `${name}-middle`, palette, pixels: BODY }),
    right: defineSprite({ name: `${name}-right`, palette, pixels: HEAD }),
  };
}

/**
 * The bottom bat: `bat-left`, `bat-right`, and `bat-middle` repeated to fill any width. The top
 * row is the face that hits. A skin's pieces should be the same sizes as these.
 */
export const bat = batPieces("bat", "hero");
/** The top bat, drawn turned half round: `rival-bat-left`, `-middle` and `-right`. */
export const rivalBat = batPieces("rival-bat", "rival");

/** The emblem in the middle of the court, drawn faintly. */
export const court = defineSprite({
  name: "court",
  scale: 4,
  palette: { o: "soil" },
  pixels: `
    .......o.......
    .......o.......
    ......ooo......
    o.....ooo.....o
    oo....ooo....oo
    ooo...ooo...ooo
    .ooo..ooo..ooo.
    .oooo.ooo.oooo.
    ..ooooooooooo..
    ...ooooooooo...
    ....ooooooo....
    ....ooooooo....
    .....ooooo.....
    .....ooooo.....
    ......ooo......`,
});

/** One square block of the walls. */
export const wall = defineSprite({
  name: "court-wall",
  palette: STONE,
  pixels: `
    ########
    #lllllo#
    #looooo#
    #looooo#
    #loosoo#
    #looooo#
    #ooosss#
    ########`,
});

/** What grows round the court. */
export const plant = defineSprite({
  name: "court-plant",
  palette: { "#": "ink", o: "leaf", l: "#7fb04a", p: "danger", a: "accent" },
  pixels: `
    ........###........
    .......#pap#.......
    ..###...#p#...###..
    .#lll#..#l#..#lll#.
    #loool#.#l#.#loool#
    #o##ool#loo#loo##o#
    .#..#ool#o#loo#..#.
    ..####oo#o#oo####..
    .#llll#ooooo#llll#.
    #looool#ooo#looool#
    #o###ooooooooo###o#
    .#...##ooooo##...#.
    .......#####.......`,
});

/** What lies about between the plants. */
export const rock = defineSprite({
  name: "court-rock",
  palette: { "#": "deep", w: "paper", s: "far" },
  pixels: `
    .##.......##.
    #ww#.....#ww#
    #www#####www#
    .#wwwwwwwww#.
    #wws#####sws#
    #ss#.....#ss#
    .##.......##.`,
});
