// A skin is only data: colours, and sprites and sounds that stand in for those of the same name.
import { definePlugin, defineSound, defineSprite, skin } from "dino";

const palette = { k: "ink", w: "paper", s: "near", r: "danger", o: "#ff8a2b", g: "leaf" };

const snowman = defineSprite({
  name: "cactus-small",
  palette,
  pixels: `
    ....kkkk....
    ....kkkk....
    ....rrrr....
    ..kkkkkkkk..
    ...kwwwwk...
    ..kwkwkwsk..
    .ooowwwwsk..
    ..kwwwwssk..
    ..krrrrrrk..
    ..kwwwwrrk..
    .kwwkwwrrsk.
    .kwwwwwwrsk.
    kwwwkwwwwssk
    kwwwwwwwwssk
    kwwwkwwwwssk
    kwwwwwwwsssk
    kwwwwwwwsssk
    .kwwwwssssk.
    .kkssssssk..
    ..kkkkkkkk..`,
});

const fir = defineSprite({
  name: "cactus-tall",
  palette,
  pixels: `
    ......kk......
    .....kwwk.....
    .....kwwk.....
    ....kwwwwk....
    ....kwgwgk....
    ...kggggggk...
    ...kgggrggk...
    ..kggggggggk..
    ..kkkggggkkk..
    ...kwwggwwk...
    ...kwwwwwwk...
    ..kwwgwwgwwk..
    ..kggggggggk..
    .kggogggggggk.
    .kggggggrgggk.
    .kkkggggggkkk.
    ..kwwwggwwwk..
    ..kwwwwwwwwk..
    .kwwgwwwgwwwk.
    .kgggggggggwk.
    kgggrggggggggk
    kggggggggogggk
    kggggggggggggk
    .kkkkkkkkkkkk.
    .....kook.....
    .....kook.....
    .....kook.....
    ....kwwwwk....
    ...kwwwwssk...
    ...kkkkkkkk...`,
});

export default definePlugin({
  name: "snow-day",
  title: "Snow day",
  description: "Snowmen, firs and sleigh bells.",
  cosmetic: true,
  adds: [skin({
    name: "snow-day",
    title: "Snow day",
    description: "The desert, on the one day that it snowed.",
    palette: {
      sky: "#8fc1ec",
      haze: "#b3d8f4",
      horizon: "#d8edfa",
      far: "#bcd3ee",
      near: "#a3bfe3",
      ground: "#ffffff",
      soil: "#6f93c4",
      deep: "#5273a8",
      leaf: "#23705a",
      hero: "#f0643c",
    },
    sprites: [snowman, fir],
    sounds: [
      defineSound({ name: "jump", wave: "sine", pitch: [1568, 2093, 2637], volume: 0.3 }),
      defineSound({ name: "land", wave: "noise", pitch: 2400, seconds: 0.07, volume: 0.15 }),
    ],
  })],
});
