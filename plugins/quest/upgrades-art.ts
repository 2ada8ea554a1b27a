import { defineSprite, type Sprite } from "dino";

const palette = { k: "ink", w: "paper", o: "accent", r: "danger", b: "hero", v: "rival" };
const sprite = (pixels: string): Sprite => defineSprite({ palette, pixels });

export const coin = sprite(`
  ..kkkkk..
  .kwwoook.
  kwooooook
  kwookoook
  koookoook
  koookoook
  koooooook
  .koooook.
  ..kkkkk..`);

export const magnet = sprite(`
  kkkk.kkkk
  kwwk.kwwk
  kwwk.kwwk
  krrk.krrk
  krrk.krrk
  krrkkkrrk
  krrrrrrrk
  .krrrrrk.
  ..kkkkk..`);

export const shield = sprite(`
  kkkkkkkkk
  kwwwwbbbk
  kwbbwbbbk
  kwbbwbbbk
  kbbbbwwwk
  kbbbbwwwk
  .kbbbwwk.
  ..kbbwk..
  ...kkk...`);

export const glider = sprite(`
  ...kkkkkkk...
  .kkrrwwwrrkk.
  krrrwwwwwrrrk
  krrrwwwwwrrrk
  kkkkkkkkkkkkk
  .k....k....k.
  ..k...k...k..
  ...k..k..k...`);

export const arrows = sprite(`
  ....k....
  ...kwk...
  ..kwwwk..
  .kwwkwwk.
  kwwkbkwwk
  kkkbbbkkk
  .kbbkbbk.
  kbbk.kbbk
  kkk...kkk`);

export const partyHat = sprite(`
  ...kkk...
  ...kwk...
  ...krk...
  ..krrok..
  ..krook..
  .kroorrk.
  .koorrrk.
  koorrrook
  kkkkkkkkk`);

export const cap = sprite(`
  .....kkkkk.....
  ....krrrwwk....
  ...krrrrwwwk...
  ...krrrrrrrkkkk
  ...krrrrrrrrrrk
  ...kkkkkkkkkkkk`);

export const topHat = sprite(`
  ..kkkkkkk..
  ..kwkkkkk..
  ..kwkkkkk..
  ..kkkkkkk..
  ..krrrrrk..
  kkkrrrrrkkk
  kkkkkkkkkkk`);

export const helmet = sprite(`
  .k...........k.
  kwk.........kwk
  kwk..kkkkk..kwk
  kwwkkwooookkwwk
  .kwkwooooookwk.
  ..kkrwrwrwrkk..
  ...kkkkkkkkk...`);

export const wizardHat = sprite(`
  ..kkkkk......
  ...kvvvk.....
  ....kvvvk....
  ....kvovk....
  ...kvooovk...
  ...kvvovvk...
  .kkkvvvvvkkk.
  kvvvvvvvvvvvk
  kkkkkkkkkkkkk`);

export const crown = sprite(`
  .k...k...k.
  kwk.kwk.kwk
  kookoookook
  koooooooook
  korooboorok
  koooooooook
  kkkkkkkkkkk`);
