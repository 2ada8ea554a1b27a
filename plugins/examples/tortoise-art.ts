// Tortoise Trot's sounds and pictures.
import { defineSound, defineSprite } from "dino";

export const spit = defineSound({ wave: "triangle", pitch: 260, slide: 3, seconds: 0.1 });
export const clack = defineSound({ pitch: [392, 523], seconds: 0.08, volume: 0.3 });
export const tap = defineSound({
  wave: "triangle",
  pitch: 130,
  slide: 0.6,
  seconds: 0.05,
  volume: 0.3,
});
export const ding = defineSound({ pitch: [784, 988, 1319], seconds: 0.25, volume: 0.3 });
export const hiss = defineSound({ wave: "noise", pitch: 5000, seconds: 0.3, volume: 0.2 });
export const boom = defineSound({
  wave: "noise",
  pitch: 500,
  slide: 0.1,
  seconds: 0.5,
  vibrate: 60,
});

// With the caret in a sprite, the Workshop's Pixels button lets you draw on it.
const palette = {
  k: "ink",
  w: "paper",
  y: "accent",
  r: "danger",
  g: "leaf",
  b: "hero",
  o: "ground",
  s: "soil",
  p: "rival",
};
export const pieceArt = defineSprite({
  palette,
  scale: 3,
  pixels: [
    `kkkkkkkkk
     kyyyyyyok
     kyssssook
     kysssosok
     kyssossok
     kysosssok
     kyossssok
     koooooosk
     kkkkkkkkk`,
    `...kkk...
     ...kpk...
     ..kwppk..
     ..kpppk..
     .kwwwwwk.
     .kwppppk.
     .kpppppk.
     kwppppppk
     kkkkkkkkk`,
    `..kkkkk..
     .kgygygk.
     kgyggyggk
     kgyggyggk
     kgyggyggk
     kgyggyggk
     kgyggyggk
     .kgygygk.
     ..kkkkk..`,
    `kkkkkkkkk
     krrrrrrrk
     krrryyrrk
     krryyrrrk
     kryyyyyrk
     krrryyrrk
     krryyrrrk
     krrrrrrrk
     kkkkkkkkk`,
    `..kkkkk..
     .kbbbbbk.
     kbwbkbbbk
     kbwbkbbbk
     kbbbkkkbk
     kbbbbbbbk
     .kbbbbbk.
     ..kbbbk..
     ...kkk...`,
  ],
});
export const eggArt = defineSprite({
  palette,
  pixels: `
    ..kkk..
    .kwwwk.
    .kwwwk.
    kwwwwwk
    kwwwwwk
    kwwwwok
    kwwwook
    .kwook.
    ..kkk..`,
});
export const shell = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .....kkkkkk.....
    ...kkgyyyygkk...
    ..kyggyyyyggyk..
    .kyyggggggggyyk.
    .kyygyyggyygyyk.
    kggggyyggyyggggk
    kkkkkkkkkkkkkkkk
    .kwwwwwwwwwwwwk.
    ..kkkkkkkkkkkk..`,
});
export const head = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ....kkkk..
    ...kbwwwk.
    ..kbbwwkbk
    kkkbbwwwbk
    bbbbrbbbbk
    bbbbbbkkk.
    kkkkbbbbk.
    ....kkkk..`,
});
export const leg = defineSprite({
  palette,
  scale: 3,
  pixels: `
    kbbk.
    kbbk.
    kbbk.
    kbbwk
    kkkkk`,
});
export const bridge = defineSprite({
  palette,
  scale: 3,
  pixels: `
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kyyyyyyokyyyyyyokyyyyyyokyyyyyyo
    kooooooskooooooskooooooskoooooos
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    ....ssssssss............ssssssss
    ....sssss..................sssss
    ....sss......................sss
    ....s..........................s`,
});
export const mesas = defineSprite({
  palette: { s: "sunset" },
  scale: 9,
  pixels: `
    .....ssss.........................................
    .....ssss.....................ssssssss............
    ....sssssssss.................ssssssss....s.......
    ....sssssssss................sssssssss....s.......
    ...sssssssssss......sss......ssssssssss..sss......
    .ssssssssssssss....ssss....ssssssssssssssssss.....
    sssssssssssssssss.ssssssssssssssssssssssssssssss.s`,
});
export const cloud = defineSprite({
  palette,
  scale: 6,
  pixels: `
    ....www...........................................................
    ..wwwwwww.w.......................................................
    wwwwwwwwwwwww.....................................................`,
});
export const gate = defineSprite({
  palette,
  scale: 3,
  pixels: "kkk\n" + "kwk\nkwk\nkrk\nkrk\n".repeat(6) + "kwk\nkkk",
});
