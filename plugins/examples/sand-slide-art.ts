// The sliding puzzle's pictures and sounds.
import {
  defineParticles,
  defineSound,
  defineSprite,
  type Game,
  type Pen,
  sin,
  type Sprite,
} from "dino";
import { easeOut } from "dino/easing";

/** The side of one square of the board, in field units. */
export const SQUARE = 58;

export const whoosh = defineSound({ wave: "noise", pitch: 900, slide: 0.5, volume: 0.15 });
const chime = defineSound({ wave: "triangle", pitch: [523, 659, 784, 1047], seconds: 0.3 });
const jam = defineSound({ wave: "saw", pitch: [196, 165, 131], seconds: 0.7, vibrate: 80 });

const palette = {
  k: "ink",
  w: "paper",
  t: "#ffe9bd",
  g: "ground",
  s: "soil",
  r: "danger",
  d: "#a82b45",
  y: "accent",
  o: "#e8912d",
  c: "hero",
  b: "#2687ad",
  l: "leaf",
  m: "#7dbb55",
  p: "rival",
  u: "#7a54c0",
  f: "far",
  n: "near",
};

const slab = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .kkkkkkkkkkkkkkkk.
    kwwwwwwwwwwwwwwwwk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kwttttttttttttttgk
    kggggggggggggggggk
    kssssssssssssssssk
    .kkkkkkkkkkkkkkkk.`,
});

const berry = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ....kk.kk...
    ...kllkllk..
    ..kkkllkkk..
    .krrrkkrrrk.
    krwrrrrrrrrk
    krwrrrryrrrk
    krrryrrrrrrk
    krrrrrrrrydk
    .krrrryrrdk.
    ..kryrrrdk..
    ...krrddk...
    ....kkkk....`,
});

const star = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .....kk.....
    ....kyyk....
    ....kwyk....
    kkkkywyykkkk
    kyywwyyyyyok
    .kyykyykyok.
    ..kykyykok..
    ..kyyyyyok..
    .kyyyooyyok.
    .kyookkoook.
    kookk..kkook
    kkk......kkk`,
});

const drop = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .....kk.....
    ....kcck....
    ....kcck....
    ...kcccck...
    ..kccccbbk..
    ..kcwcccbk..
    .kcwcccccbk.
    .kcwcccccbk.
    .kcccccccbk.
    .kccccccbbk.
    ..kcbbbbbk..
    ...kkkkkk...`,
});

const cactus = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .....kk.....
    ....kmlk....
    .kk.kmlk....
    kmlkkmlk.kk.
    kmlkkmlkkmlk
    kmllmmlkkmlk
    .kmlmmllmllk
    ..kkkmllllk.
    ....kmlkkk..
    ....kmlk....
    ....kmlk....
    ...kkkkkk...`,
});

const moon = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ....kkkkk...
    ..kkppppk...
    .kpwppkk....
    .kwppk......
    kpwppk......
    kppppk......
    kppppk....kk
    kpppppk..kpk
    .kpppppkkppk
    .kpppppppuk.
    ..kkuuuuukk.
    ....kkkk....`,
});

const bone = defineSprite({
  palette,
  scale: 3,
  pixels: `
    .......kk...
    ......kwwk..
    ......kwwwk.
    .....kwwwwwk
    ....kwwwggwk
    ...kwwwgkkk.
    .kkkwwgk....
    kwwwwgk.....
    kwwwgk......
    .kwwgk......
    ..kwgk......
    ...kk.......`,
});

const dunes = defineSprite({
  palette,
  scale: 6,
  pixels: `
    ................................................................
    ..................nnnnnnnnn.....................................
    nnnnnnnnnn.....nnnnnnnnnnnnnn...................................
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn...............................nn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn........nnnnnnn............nnnn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.......nnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`,
});

const cloud = defineSprite({
  palette,
  scale: 3,
  pixels: `
    ........wwww............
    ......wwwwwwww..www.....
    ...wwwwwwwwwwwwwwwwww...
    .wwwwwwwwwwwwwwwwwwwwww.
    tttttwwwtttttttwwwtttttt`,
});

function kind(picture: Sprite, colour: string) {
  const colours = [colour, colour, "paper"];
  return { picture, sparks: defineParticles({ colours, count: 16, size: 9, gravity: 400 }) };
}

/** Each kind of tile has a shape of its own as well as a colour. */
export const KINDS = [
  kind(berry, "danger"),
  kind(drop, "hero"),
  kind(cactus, "leaf"),
  kind(star, "accent"),
  kind(moon, "rival"),
  kind(bone, "ground"),
];

/** The middle of a column, or of a row, in field units. */
function middleOf(square: number): number {
  return (square + 0.5) * SQUARE;
}

/** The sparks, the shake and the sound that end a move. More tiles ring higher. */
export function showResult(
  game: Game,
  popped: { kind: number; x: number; y: number }[],
  isFull: boolean,
): void {
  for (const { kind, x, y } of popped) game.burst(KINDS[kind].sparks, middleOf(x), middleOf(y));
  if (popped.length) game.play(chime, { pitch: 0.7 + popped.length / 10 });
  if (isFull) game.play(jam);
  game.shake(isFull ? 6 : popped.length / 2);
}

/** Draws a tile at a place that may be between squares. Its full size is 1. */
export function drawTile(pen: Pen, kind: number, column: number, row: number, size: number): void {
  const [x, y] = [middleOf(column), middleOf(row)];
  const { picture } = KINDS[kind];
  pen.layer("actors").scale(size);
  pen.sprite(slab, x - slab.w * size / 2, y - slab.h * size / 2);
  pen.sprite(picture, x - picture.w * size / 2, y - (picture.h / 2 + 3) * size);
}

/** Draws the desert, the empty board and the score, and aims the camera at them. */
export function drawBoard(pen: Pen, squares: number, score: number, tick: number): void {
  const side = squares * SQUARE;
  // It starts further back, to leave room for the arcade's title.
  const room = 170 * (1 - easeOut(pen.reducedMotion ? tick : tick / 24));
  pen.camera(-20, -58 - room, side + 40, side + 80 + room);
  const { x, y, w, h } = pen.view;
  const drift = pen.reducedMotion ? 0 : tick / 200;

  pen.layer("sky").rect(x, -70, w, h, "haze");
  pen.rect(x, 40, w, h, "horizon");
  pen.circle(side + 70, 90, 44, "sun");
  pen.sprite(cloud, -20 + 20 * sin(drift), -130);
  pen.sprite(cloud, side - 60 - 14 * sin(drift), -95);
  pen.sprite(cloud, -150 + 14 * sin(drift), 10);
  pen.layer("scenery").tile(dunes, 100, 150 - dunes.h);
  pen.rect(x, 149, w, h, "near");
  pen.rect(x, side - 20, w, h - y, "ground");
  for (let i = -10; i <= 14; i++) {
    pen.rect(i * 47, side + 70 + 55 * sin(i * 5), 15, 3, "near");
  }
  pen.sprite(cactus, -90, side - 44);
  pen.sprite(cactus, side + 96, side - 36);
  pen.sprite(bone, side - 70, side + 60);

  pen.layer("ground").opacity(0.25).rect(-6, side, side + 24, 21, "deep");
  pen.opacity(1).rect(-12, -12, side + 24, side + 27, "ink");
  pen.rect(-9, -9, side + 18, side + 21, "deep");
  pen.rect(-9, -9, side + 18, side + 15, "soil");
  pen.rect(-9, -9, side + 18, 3, "near");
  for (let row = 0; row < squares; row++) {
    for (let column = 0; column < squares; column++) {
      pen.rect(column * SQUARE + 3, row * SQUARE + 3, SQUARE - 6, SQUARE - 6, "deep");
    }
  }
  if (!tick) return;
  if (score) pen.text(score, side / 2, -45, { size: 21, align: "centre" });
  else pen.text("SWIPE TO JOIN 3", side / 2, -40, { align: "centre", translate: true });
}
