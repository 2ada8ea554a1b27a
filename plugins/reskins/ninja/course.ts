/** What the ninja runs on and leaps over. Obstacles fill the boxes of the cacti that they replace. */
import { defineSprite } from "dino";

/** Bamboo (l, g, d), stone (t, u, v) and wood (y, b, k), each from light to dark. */
const GARDEN = {
  "#": "ink",
  l: "#8fcb5c",
  g: "leaf",
  d: "#1f5c45",
  t: "#b4b9c4",
  u: "#7d849a",
  v: "#535a75",
  y: "#f0d595",
  b: "#b06f3f",
  k: "#74422f",
  r: "danger",
  a: "accent",
  w: "paper",
};

/** Cut bamboo, a stone lantern and a target. */
export const lowObstacle = defineSprite({
  name: "cactus-small",
  palette: GARDEN,
  pixels: [
    `
    .......#....
    ......#y#...
    .....#yy#...
    ....#yyy#.#.
    ...#yyyd##y#
    ..##lggd#yd#
    .#y#lggd#lg#
    #yd#yyyy#lg#
    #lg#dddd#lg#
    #lg#lggd#yy#
    #lg#lggd#dd#
    ############
    #rrrrwwrrrr#
    #rrrrwwrrrr#
    #####w######
    #lg#dddd#lg#
    #lg#lggd#yy#
    #lg#lggd#dd#
    #lg#lggd#lg#
    #yy#lggd#lg#`,
    `
    .....##.....
    ....#tt#....
    ...##tu##...
    .##ttttuu##.
    #tttttuuuuv#
    #tuuuuuvvvv#
    .##########.
    ..#t#aa#v#..
    ..#tawwav#..
    ..#tawwav#..
    ..#t#aa#v#..
    .##########.
    .#tttuuuvv#.
    ..##uuvv##..
    ...#tuuv#...
    ...#tuuv#...
    ...#guuv#...
    .###gguv###.
    #gttuuuuuvv#
    #gguuuuuvgv#`,
    `
    ...######...
    ..#yyyyyy#..
    ..#bbbbbk#..
    ..#bkbbbk#..
    ...######...
    ..#wwwwww#..
    .#wwrrrrww#.
    #wwrrwwrrww#
    #wrrwwwwrrw#
    #wrwwrrwwrw#
    #wrwwrrwwrw#
    #wrrwwwwrrw#
    #ywrrwwrrwy#
    .#ywrrrrwy#.
    ..#yyyyyy#..
    ...######...
    ..#bbbkbk#..
    ..#bbbbbk#..
    .##bkbbbk##.
    #bbbbbbbkkk#`,
  ],
});

/** A training post, cut bamboo and a temple lantern. */
export const tallObstacle = defineSprite({
  name: "cactus-tall",
  palette: GARDEN,
  pixels: [
    `
    ....######....
    ...#yyyyyy#...
    ...#bbbbbk#...
    ...#rrrrrr#...
    ...#rrrrrr#...
    ...#bbbbbk#...
    ...#bkbbbk#...
    .###bkbbbk###.
    #yybbbbbbkbby#
    #kkkbbbbbkkkk#
    .###bbbkbk###.
    ...#yyyyyy#...
    ...#wywywy#...
    ...#ywywyk#...
    .###wywywy#...
    #yyb#wywyk#...
    #kkk#ywywy###.
    .###yyyyyk#by#
    ...#bbbbbk#kk#
    ...#bkbbbk###.
    ..##bkbbbk#...
    .#ybbbbbbk#...
    #ybkbbbkbk#...
    #bk#bbbkbk#...
    #bk#bbbbbk#...
    .###bkbbbk#...
    ...#bkbbbk#...
    .###bbbbbk###.
    #ttttuuuuuuvv#
    #tuuuuuuuvvvv#`,
    `
    ........#.....
    .......#y#....
    ......#yy#....
    .....#yyy#..#.
    ....#yyyd#.#y#
    ....#lggd##yy#
    ...##lggd#yyd#
    ..#y#yyyy#lgd#
    .#yy#dddd#lgd#
    #yyd#lggd#yyy#
    #lgd#lggd#ddd#
    #lgd#lggd#lgd#
    #yyy#lggd#lgd#
    #ddd#lggd#lgd#
    #lgd#yyyy#lgd#
    #lgd#dddd#lgd#
    #lgd#lggd#yyy#
    #lgd#lggd#ddd#
    #lgd#lggd#lgd#
    #yyy#lggd#lgd#
    #ddd#lggd#lgd#
    ##############
    #rrrrrwwrrrrr#
    #rrrrrwwrrrrr#
    ######w#######
    #lgd#lggd#lgd#
    #yyy#lggd#lgd#
    #ddd#lggd#lgd#
    #lgd#yyyy#lgd#
    #lgd#dddd#lgd#`,
    `
    ......##......
    .....#tu#.....
    .....#uv#.....
    ....##tu##....
    .#.#ttttuv#.#.
    #t#ttgtuuuv#v#
    #tttggtuuuuvv#
    .#uuuuuvvvvv#.
    ..##########..
    ..#t#aaaa#v#..
    ..#taawwaav#..
    ..#tawwwwav#..
    ..#taawwaav#..
    ..#t#aaaa#v#..
    .############.
    #ttttuuuuuvvv#
    .#uuuuuvvvvv#.
    ..###vvvv###..
    ...#ttuuuv#...
    ...#tuuuuv#...
    ...#tu##uv#...
    ...#tuuuuv#...
    ...#tu##uv#...
    ...#tuuuuv#...
    ...#guuuuv#...
    ..##gguuvv##..
    .#tttguuuuvv#.
    .############.
    #gtttuuuuuuvv#
    #ggguuuuuuggv#`,
  ],
});

/** A mossy castle wall, strewn with petals. Tiles sideways. */
export const wall = defineSprite({
  name: "ground",
  palette: {
    "#": "ink",
    w: "#b9e08f",
    o: "ground",
    s: "soil",
    d: "deep",
    t: "#7f9a9c",
    u: "#5d7a82",
    v: "#44606b",
    p: "#ffc4d4",
  },
  pixels: `
    ################################################################
    wwwwwwwwwwwppwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwppwwwwwwwwwwwwwwwwww
    oooooooooooooooooooooooooooppoooooooooooooooooooooooooooooppoooo
    dtoooooottdddttttttoooottttttttooooooottttdddttttttooooottttttdd
    uuuooouuuuuduuuuuuuuoouuuuuuuuuuoooououuuuuduuuuuuuuuoouuuuuuuud
    uuuuouuuuuuduuuuuuuuduuuuuuuuuuuuoouuuuuuuuduuuuuuuuuuduuuuuuuud
    duuuuuuuuuddduuuuuuddduuuuuuuuuuddduuuuuuuddduuuuuuuuddduuuuuudd
    dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
    vvvdddvvvvvvdddvvvvvvvvvdddvvvvvdddvvvvvvvvvvdddvvvvvvvdddvvvvvv
    vvvvdvvvvvvvvdvvvvvvvvvvvdvvvvvvvdvvvvvvvvvvvvdvvvvvvvvvdvvvvvvv
    vvvdddvvvvvvdddvvvvvvvvvdddvvvvvdddvvvvvvvvvvdddvvvvvvvdddvvvvvv
    dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss`,
});

/** A knife, a coin, a scroll and a teapot, faint so that none looks like an obstacle. */
export const relic = defineSprite({
  name: "fossil",
  palette: { o: "#4d6d75", d: "deep" },
  pixels: [
    `
    ................
    ................
    ooo..o..........
    o.oooooooooo....
    ooo.dooooooooooo
    ddd..oddddddddd.
    .....d..........
    ................
    ................`,
    `
    .....ooooo......
    ....ooooooo.....
    ...ooodddooo....
    ...ooo...ooo....
    ...ooo...ooo....
    ...doooooood....
    ....doooood.....
    .....ddddd......
    ................`,
    `
    .o............o.
    ooo.oooooooo.ooo
    ooo.ododoodo.ooo
    ooo.ododoooo.ooo
    ooo.ooodoodo.ooo
    ooo.oooooooo.ooo
    dod.dddddddd.dod
    .d............d.
    ................`,
    `
    .......oo.......
    .....oooooo..o..
    .ooo..dddd..o.o.
    ..dooooooooo..o.
    ...doooooooooo..
    ....oooooooodd..
    ....dooooood....
    .....dddddd.....
    ................`,
  ],
});

/** Fallen petals, kicked up by a landing. */
export const petals = defineSprite({
  name: "dust",
  palette: { o: "paper", p: "#ee7fa2" },
  pixels: [
    `
    .......
    .......
    ...po..
    .po.pp.
    .ppopo.`,
    `
    ..po...
    ..pp.op
    o....pp
    pp.o...
    ...pp..`,
    `
    p....o.
    o....p.
    ...p...
    .......
    .o....p`,
  ],
});

/** A blossom to circle the fallen ninja's head. */
export const dizzy = defineSprite({
  name: "dizzy",
  palette: { p: "#d9487c", o: "accent" },
  pixels: `
    .pp..
    .pppp
    ppopp
    pppp.
    ..pp.`,
});
