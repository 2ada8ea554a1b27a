/** Pong in a temple garden: two swords bat a silk ball between tiled walls. */
import { defineSprite } from "dino";

const HILT = `
  .###########
  #ahhhhhhh#aw
  #ahwhhwhh#aw
  #awhwwhwh#aw
  #ahwhhwhh#at
  #ahhhhhhh#au
  .#########ah
  .#h#.....#a#
  #hhh#.....#.
  #hhh#.......
  .###........`;
const BLADE = `
  ###
  www
  www
  wtw
  ttt
  uuu
  hhh
  ###
  ...
  ...
  ...`;
const POINT = `
  #############.
  wwwwwwwwwwwww#
  wwwwwwwwwwwwt#
  wtwwtwwtwwwtt#
  tttttttttttu#.
  uuuuuuuuuuu#..
  hhhhhhhhh##...
  #########.....
  ..............
  ..............
  ..............`;

/** One piece of a sword whose binding and back are in its player's colour. */
function swordPiece(name: string, pixels: string, player: "hero" | "rival") {
  const palette = { "#": "ink", w: "paper", t: "#b4b9c4", u: "#7d849a", a: "accent", h: player };
  return defineSprite({ name, palette, pixels });
}

export const hilt = swordPiece("bat-left", HILT, "hero");
export const blade = swordPiece("bat-middle", BLADE, "hero");
export const point = swordPiece("bat-right", POINT, "hero");
export const rivalHilt = swordPiece("rival-bat-left", HILT, "rival");
export const rivalBlade = swordPiece("rival-bat-middle", BLADE, "rival");
export const rivalPoint = swordPiece("rival-bat-right", POINT, "rival");

/** A ball wound with silk thread. */
export const ball = defineSprite({
  name: "ball",
  palette: { "#": "ink", w: "paper", a: "accent", r: "danger" },
  pixels: `
    ...####...
    ..#rrrr#..
    .#rraarr#.
    #rrrwwrrr#
    #rawrrwar#
    #rawrrwar#
    #rrrwwrrr#
    .#rraarr#.
    ..#rrrr#..
    ...####...`,
});

/** A paper lantern, lit. */
export const life = defineSprite({
  name: "life",
  palette: { "#": "ink", w: "paper", a: "accent", r: "danger" },
  pixels: `
    ..###..
    .#aaa#.
    #rrrrr#
    #rwwwr#
    #rwawr#
    #rrrrr#
    .#aaa#.
    ..###..`,
});

/** The ribs of a burnt-out lantern. */
export const lifeLost = defineSprite({
  name: "life-lost",
  palette: { "#": "ink", v: "#535a75" },
  pixels: `
    ..###..
    .#vvv#.
    #.....#
    #vvvvv#
    #.....#
    #vvvvv#
    .#vvv#.
    ..###..`,
});

/** A cherry-blossom crest. */
export const crest = defineSprite({
  name: "court",
  palette: { o: "#d9487c" },
  pixels: `
    ...............................
    .............o...o.............
    ............ooo.ooo............
    ............ooooooo............
    ...........ooooooooo...........
    ...........ooooooooo...........
    ...........ooooooooo...........
    ...........ooooooooo...........
    ....oo.....ooooooooo.....oo....
    .oooooooo..ooooooooo..oooooooo.
    ..ooooooooo.ooooooo.ooooooooo..
    ...ooooooooooooooooooooooooo...
    ..ooooooooooooooooooooooooooo..
    ooooooooooooooooooooooooooooooo
    .ooooooooooooooooooooooooooooo.
    ..ooooooooooooooooooooooooooo..
    ...ooooooooooooooooooooooooo...
    .....ooooooooooooooooooooo.....
    .........oooooo.oooooo.........
    ........ooooooo.ooooooo........
    .......oooooooo.oooooooo.......
    ......ooooooooo.ooooooooo......
    .....oooooooooo.oooooooooo.....
    .....oooooooooo.oooooooooo.....
    .....oooooooooo.oooooooooo.....
    .....ooooooooo...ooooooooo.....
    .....ooooooooo...ooooooooo.....
    .....o..ooooo.....ooooo..o.....
    ........ooo.........ooo........
    ........oo...........oo........
    ...............................`,
});

/** One glazed roof tile. */
export const roofTile = defineSprite({
  name: "court-wall",
  palette: { "#": "deep", t: "#8fa9c4", u: "#5f7aa0", v: "#435680" },
  pixels: `
    #tuuuuv#
    #tuuuuv#
    #tuuuuv#
    #tuuuuv#
    #ttuuvv#
    v#tttv#v
    vv####vv
    #vvvvvv#`,
});

/** A dwarf cherry in flower. */
export const cherry = defineSprite({
  name: "court-plant",
  palette: {
    w: "paper",
    p: "#ffb3c7",
    q: "#e8719b",
    b: "#b06f3f",
    k: "#74422f",
    g: "leaf",
    l: "#8fcb5c",
  },
  pixels: `
    .......pwp.........
    .....pwwpppp..p....
    ....qpppwppqp..pwp.
    ..p..qqpqpqq.pwpppp
    .pwpp...b.q..qppqpq
    pwppwpp.b....bqq.q.
    qpppqpq.bb.bbb.....
    .qq.qbb..bbb...p...
    ......bbbbk........
    ..p.....bk......q..
    ........bk.........
    .......bbkk...p....
    ....gllgggggg......`,
});

/** Mossy garden stones. */
export const rock = defineSprite({
  name: "court-rock",
  palette: { "#": "ink", t: "#b4b9c4", u: "#7d849a", v: "#535a75", g: "leaf", l: "#8fcb5c" },
  pixels: `
    ....####.....
    ...#lltt#....
    ..#lgttuu###.
    .#tttuuuv#tu#
    #ttuuuuvv#uv#
    #uuuuvvvv#vv#
    .###########.`,
});
