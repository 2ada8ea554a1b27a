/** Dust, stars and thuds. The sprites have the runner's names, so that a skin restyles them too. */
import { cos, defineSound, defineSprite, type Pen, sin } from "dino";

export interface Puff {
  readonly id: number;
  x: number;
  readonly y: number;
  readonly size: number;
  /** From 0 to 1. */
  age: number;
}

export const PUFF_SECONDS = 0.28;

export const thud = defineSound({
  name: "thud",
  wave: "triangle",
  pitch: 150,
  slide: 0.4,
  seconds: 0.09,
});

const dust = defineSprite({
  name: "dust",
  palette: { o: "paper" },
  pixels: [
    "....... ....... ...oo.. ..oooo. ..oooo.",
    "..oo... .ooooo. ooooooo ooooooo .oo.oo.",
    ".oo..o. oo...oo ....... o..o... .....o.",
  ].map((map) => map.replaceAll(" ", "\n")),
});

const star = defineSprite({
  name: "dizzy",
  palette: { "#": "danger", o: "accent" },
  pixels: `
    ..#..
    .#o#.
    #ooo#
    .#o#.
    ..#..`,
});

export function drawPuff(pen: Pen, { id, x, y, size, age }: Puff): void {
  const top = y - (dust.h + age * 6) * size;
  pen.key(id).scale(size).sprite(dust, x - dust.w * size / 2, top, age * dust.pixels.length);
}

export function drawStars(pen: Pen, x: number, y: number, size: number, seconds: number): void {
  pen.key("stars").scale(1);
  for (let i = 0; i < 3; i++) {
    const angle = seconds * 5 + i * 2 * Math.PI / 3;
    pen.sprite(star, x - star.w / 2 + cos(angle) * 17 * size, y - star.h + sin(angle) * 4 * size);
  }
}
