/** What flies, drifts and shines above the course. */
import { defineSprite } from "dino";

/** A quarter turn of two throwing stars, which fill the box between them. */
export const shuriken = defineSprite({
  name: "pterodactyl",
  palette: { "#": "ink", w: "#e9eef5", t: "#b4b9c4", u: "#6a7290", v: "#535a75", r: "danger" },
  pixels: [
    `
    .......#..............
    ......#w#....vvvv.vv..
    ......#wu#............
    .....#twu#.......#....
    ....##twuu#.....#w#...
    ..##uutwuu##...##wu#..
    .#uuuuuruttt###uuwu##.
    #wwwwwr#rwwwww#ww#www#
    .##ttturuuuuu###uwuu#.
    ...##uuwtuu##..#uw##..
    ....#uuwt##.....#w#...
    .....#uwt#.......#....
    .....#uw#.............
    ......#w#.....vvvvv...
    .......#..............`,
    `
    ..........#...........
    .........#w#..vvvvv...
    ........#wu#..........
    .####..#wuu#..##....#.
    #wuuu##wwuu#.#ww#..#w#
    .#wuuutwuu#...#wu##ww#
    ..#wwurrrt#....#tutu#.
    ...#wwr#rww#...#u#u#..
    ....#trrruww#.#utut#..
    ....#uuwtuuuw#ww##uw#.
    ...#uuww##uuuw##..#ww#
    ...#uuw#..#####....##.
    ...#uw#...............
    ...#w#.......vv.vvvv..
    ....#.................`,
    `
    ......................
    ..##.......##vv.vvvv..
    .#ww##...##uw#........
    .#uwww###uuww#...#....
    ..#uuwwtuuuw#...#w#...
    ..#uuuwtuuww#..##wu#..
    ...#uurrrww#..#uuwu##.
    ...#ttr#rtt#.#www#www#
    ...#wwrrruu#..##uwuu#.
    ..#wwuutwuuu#..#uw##..
    ..#wuuutwwuu#...#w#...
    .#wwuu###wwwu#...#....
    .#wu##...##ww#........
    ..##.......##vvvvv....
    ......................`,
    `
    ....#.................
    ...#w#.......vvvvv....
    ...#ww#...............
    ...#uww#..######....#.
    ...#uuwt##uuww#w#..#w#
    ....#uwwtuuww##wu##ww#
    ....#trrrwww#..#tutu#.
    ...#twr#rwt#...#u#u#..
    ..#wwwrrrt#...#utut#..
    .#wwuutwwu#..#ww##uw#.
    #wwuu##twuu#.#w#..#ww#
    .####..#wwu#..#....##.
    ........#ww#..........
    .........#w#.vvvv.vv..
    ..........#...........`,
  ],
});

/** A curling cloud, a bank of mist and a pair of cranes. */
export const cloud = defineSprite({
  name: "cloud",
  palette: { o: "paper", s: "#f5c4cd", v: "#8fa3c0" },
  scale: 3,
  pixels: [
    `
    ...........ooooo............
    .........ooooooooo..........
    .....ooo.ooosssoooo.ooo.....
    ...oooooooosooosoooooooo....
    ..oosssoooososssooosssooo...
    ..osooosooosooooooosoosoooo.
    ..ooossoooooosssssooosoooooo
    ssssssssssss.sssssssssssss..`,
    `
    .........oooooooooooooo.....
    ........oooooooooooooooo....
    .........ssssoooosssssss....
    ..............oo............
    .ooooooooooooooooooo........
    ooooooooooooooooooooo..oooo.
    .sssssssssssssssssss...ssss.
    ............................`,
    `
    .......oo...................
    ......ooo...................
    ......oo....................
    voooooooovvv................
    ......o.........voooooooovvv
    .....................ooo....
    ......................ooo...
    ........................o...`,
  ],
});

/** Bamboo grass, a mossy stone and an iris. */
export const tuft = defineSprite({
  name: "tuft",
  palette: { o: "leaf", l: "#b9e08f", t: "#b4b9c4", u: "#7d849a", p: "#ee7fa2", w: "paper" },
  pixels: [
    `
    oo.....l.
    .oo.o.ll.
    ..o.oll..
    ll.oo..oo
    .llooooo.`,
    `
    .........
    ...llo...
    ..lottu..
    .tttuuu.l
    .tuuuuuol`,
    `
    ...p.....
    ..pwp..p.
    .p.o.ppwp
    ...o.o.o.
    .o.ooo.o.`,
  ],
});

/** A twinkle that opens like a flower. */
export const star = defineSprite({
  name: "star",
  palette: { o: "paper", p: "#ffc4d4" },
  pixels: [
    `
    .....
    .....
    ..o..
    .....
    .....`,
    `
    .....
    .p.p.
    ..o..
    .p.p.
    .....`,
    `
    ..p..
    .o.o.
    p.o.p
    .o.o.
    ..p..`,
    `
    .....
    .p.p.
    ..o..
    .p.p.
    .....`,
  ],
});
