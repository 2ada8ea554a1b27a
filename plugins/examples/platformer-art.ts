// The platformer's sprites. Each letter of a picture is one pixel, in a colour from this palette.
import { defineSprite } from "dino";

export const WATER = "#2f7f96";

const palette = {
  k: "ink",
  w: "paper",
  c: "hero",
  y: "accent",
  o: "#e8912d",
  r: "danger",
  p: "rival",
  l: "leaf",
  m: "#7dbb55",
  h: "horizon",
  g: "ground",
  s: "soil",
  d: "deep",
  n: "near",
  f: "far",
  a: WATER,
};

export const standing = defineSprite({
  palette,
  pixels: `
    .....kkkkkkk..
    ...kkcccccckk.
    ..kykcccwkccck
    ...kccccwkccck
    ..kykcccccccck
    ...kcccrckkkk.
    k.kykccwwwk...
    kkkccccwwcck..
    kcccccwwwkk...
    .kccccwwwk....
    ..kkcckcck....
    ...kcckcck....
    ...kkkkkkkk...`,
});

export const blinking = defineSprite({
  palette,
  pixels: `
    .....kkkkkkk..
    ...kkcccccckk.
    ..kykcccccccck
    ...kcccckkccck
    ..kykcccccccck
    ...kcccrckkkk.
    k.kykccwwwk...
    kkkccccwwcck..
    kcccccwwwkk...
    .kccccwwwk....
    ..kkcckcck....
    ...kcckcck....
    ...kkkkkkkk...`,
});

export const running = defineSprite({
  palette,
  pixels: [
    `
      .....kkkkkkk..
      ...kkcccccckk.
      ..kykcccwkccck
      ...kccccwkccck
      ..kykcccccccck
      ...kcccrckkkk.
      k.kykccwwwk...
      kkkccccwwcck..
      kcccccwwwkk...
      .kccccwwwk....
      ..kcckkkcck...
      .kcck..kccck..
      .kkk....kkkk..`,
    `
      .....kkkkkkk..
      ...kkcccccckk.
      ..kykcccwkccck
      ...kccccwkccck
      ..kykcccccccck
      ...kcccrckkkk.
      k.kykccwwwk...
      kkkccccwwcck..
      kcccccwwwkk...
      .kccccwwwk....
      ..kkccccck....
      ....kcccck....
      ....kkkkkk....`,
    `
      .....kkkkkkk..
      ...kkcccccckk.
      ..kykcccwkccck
      ...kccccwkccck
      ..kykcccccccck
      ...kcccrckkkk.
      k.kykccwwwk...
      kkkccccwwcck..
      kcccccwwwkk...
      .kccccwwwk....
      ..kkcckccck...
      ..kcck.kkkk...
      ..kkkk........`,
  ],
});

export const leaping = defineSprite({
  palette,
  pixels: `
    .....kkkkkkk..
    ...kkcccccckk.
    ..kykcccwkccck
    ...kccccwkccck
    ..kykcccccccck
    ...kcccrckrrk.
    k.kykccwwwk...
    kkkccccwwcck..
    kcccccwwwkk...
    .kccccwwwk....
    .kcckkkkcck...
    .kkk....kkk...
    ..............`,
});

export const beetle = defineSprite({
  palette,
  pixels: [
    `
      .....kkkkk..
      k...krrwwrk.
      .k.krrrrwrrk
      .kkkrkrrrrrk
      kwkkrrrrkrrk
      kkkkdddddddk
      .kkkkkkkkkk.
      .k..k..k..k.`,
    `
      .....kkkkk..
      k...krrwwrk.
      .k.krrrrwrrk
      .kkkrkrrrrrk
      kwkkrrrrkrrk
      kkkkdddddddk
      .kkkkkkkkkk.
      ..k..k..k...`,
  ],
});

export const gem = defineSprite({
  palette,
  pixels: [
    `
      ............
      ...kkkkkk...
      ..kwwyyyok..
      .kwwyyyyook.
      .kyyyyyoook.
      ..kyyyyook..
      ...kyyook...
      ....kyok....
      .....kk.....
      ............
      ............
      ............`,
    `
      ............
      ............
      ...kkkkkk...
      ..kyyywwok..
      .kyyywwyook.
      .kyyyyyoook.
      ..kyyyyook..
      ...kyyook...
      ....kyok....
      .....kk.....
      ............
      ............`,
  ],
});

export const sand = defineSprite({
  palette,
  pixels: `
    kkkkkkkkkkkk
    hhhhhhhhhhhh
    gghgggggghgg
    gggggggggggg
    gggdggggggdg
    dgdsddggddsd
    sdssssddssss
    ssssssssssss
    ssnsssssssss
    ssssssssssss
    dddsssssssdd
    ssddssssssss`,
});

export const rock = defineSprite({
  palette,
  pixels: `
    ssssssssssss
    sssssssnnsss
    sddsssssssss
    ssssssssssss
    ssssssssssss
    ssssssdddsss
    ssssssssddds
    ssssssssssss
    ssnsssssssss
    ssssssssssss
    dddsssssssdd
    ssddssssssss`,
});

export const plank = defineSprite({
  palette,
  pixels: `
    kkkkkkkkkkkk
    hhhhhkhhhhhk
    gdgggkgggdgk
    kkkkkkkkkkkk
    ..kdk..kdk..
    ...k....k...
    ............
    ............
    ............
    ............
    ............
    ............`,
});

export const cactus = defineSprite({
  palette,
  pixels: `
    ............
    ............
    .....kk.....
    ....krrk....
    .w.kkllkk.w.
    ..klmlllmk..
    .klmlllmlmk.
    wklmlllmlmkw
    .klmlllmlmk.
    .klmlllmlmk.
    w.klllllmk.w
    ..kkkkkkkk..`,
});

export const mushroom = defineSprite({
  palette,
  pixels: `
    ............
    ............
    ............
    ............
    ...kkkkkk...
    .kkpwwpppkk.
    kpppwwppwppk
    kwppppppppwk
    .kkkkkkkkkk.
    ....kwwk....
    ....kwwk....
    ...kwwwwk...`,
});

export const nest = defineSprite({
  palette,
  pixels: `
    .....kk.....
    ....kwwk....
    ...kwwcwk...
    ...kwwwwk...
    ..kwcwwwwk..
    ..kwcwwcwk..
    ..kwwwwwhk..
    kkkkwwwhkkkk
    kgdgkkkkgdgk
    kdgdggdggdgk
    .kdgddgddgk.
    ..kkkkkkkk..`,
});

export const emptyNest = defineSprite({
  palette,
  pixels: `
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    kkkkddddkkkk
    kgdgkkkkgdgk
    kdgdggdggdgk
    .kdgddgddgk.
    ..kkkkkkkk..`,
});

export const flag = defineSprite({
  palette,
  pixels: [
    `
      .kk.........
      .kkkkkk.....
      .kkwwwwkkk..
      .kkwwwwwwwk.
      .kkwwwwkkk..
      .kkkkkk.....
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      kkkk........`,
    `
      .kk.........
      .kkkkk...kk.
      .kkwwwkkkwk.
      .kkwwwwwwk..
      .kkwwwkkk...
      .kkkkk......
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      kkkk........`,
  ],
});

export const reachedFlag = defineSprite({
  palette,
  pixels: [
    `
      .kk.........
      .kkkkkk.....
      .kkcccckkk..
      .kkccccccck.
      .kkcccckkk..
      .kkkkkk.....
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      kkkk........`,
    `
      .kk.........
      .kkkkk...kk.
      .kkccckkkck.
      .kkcccccck..
      .kkccckkk...
      .kkkkk......
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      .kk.........
      kkkk........`,
  ],
});

export const flowers = defineSprite({
  palette,
  pixels: `
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ..r.........
    .ryr....l...
    ..r...l.l...
    ..l.l..ll.l.
    ..ll...lll..`,
});

export const egg = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ..kkk..
    .kwwwk.
    .kwcwk.
    kwwwwwk
    kwcwwck
    kwwwwwk
    .kwwhk.
    ..kkk..`,
});

export const heart = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .kk.kk.
    krrkrrk
    krwrrrk
    krrrrrk
    .krrrk.
    ..krk..
    ...k...`,
});

export const mesas = defineSprite({
  palette,
  scale: 5,
  pixels: `
    ...........fffffffffnn...................................................
    ..........fffffffffffnn..................................................
    ..........fffffffffffnn..................................................
    ..........nffnfnnfnffnn..................................................
    .........ffffffffffffnn..................................................
    .........ffffffffffffnn.......nn.........................................
    .........ffffffffffffnn.......nn................fffffffffffnn............
    .........fffffffffffffnn......nn...............ffffffffffffnn............
    .........ffnffnfnnfnffnn......nn...............nfnnfnffnffnfnn...........
    .........fffffffffffffnn.....fnn...............fffffffffffffnn...........
    ........fffffffffffffffnn....fnn...............fffffffffffffnn...........
    ........fffffffffffffffffnn..ffnn.............fffffffffffffffnn..........
    .......ffffffffffffffffffffffffnn.............fffffffffffffffffnn........
    .....fnnfnffnffnfnnfnffnffnfnnfnffnn........fnffnfnnfnffnffnfnnfnfnn.....
    fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff`,
});

export const dunes = defineSprite({
  palette,
  scale: 5,
  pixels: `
    ................................................................
    ..................nnnnnnnnn.....................................
    nnnnnnnnnn.....nnnnnnnnnnnnnn...................................
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn...............................nn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn........nnnnnnn............nnnn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.......nnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`,
});

export const cloud = defineSprite({
  palette,
  scale: 4,
  pixels: `
    ........wwww............
    ......wwwwwwww..www.....
    ...wwwwwwwwwwwwwwwwww...
    .wwwwwwwwwwwwwwwwwwwwww.
    hhhhhwwwhhhhhhhwwwhhhhhh`,
});

export const waves = defineSprite({
  palette,
  pixels: `
    ..wwww..........
    wwaaaaww......ww
    aaaaaaaawwwwwwaa
    aaaaaaaaaaaaaaaa`,
});
