/** Colours as 0xRRGGBB, and the codes by which a terminal knows them. */

export type Rgb = number;

export const BLACK: Rgb = 0x000000;
export const WHITE: Rgb = 0xffffff;
/** Text is in black or white if its own colour is nearer than this to its background's brightness. */
const LEGIBLE_BRIGHTNESS = 90;
/** Of the 256 colours, 16 to 231 are a cube with these levels, and the last 24 are greys. */
const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { first: 232, count: 24, darkest: 8, step: 10 };

const red = (colour: Rgb) => colour >> 16;
const green = (colour: Rgb) => colour >> 8 & 255;
const blue = (colour: Rgb) => colour & 255;

export function rgb(r: number, g: number, b: number): Rgb {
  return r << 16 | g << 8 | b;
}

/** From 0 for the same colour, to 765 for black and white. */
export function distance(a: Rgb, b: Rgb): number {
  return Math.abs(red(a) - red(b)) + Math.abs(green(a) - green(b)) + Math.abs(blue(a) - blue(b));
}

export function legibleOn(background: Rgb, wanted: Rgb): Rgb {
  const behind = brightness(background);
  if (Math.abs(brightness(wanted) - behind) >= LEGIBLE_BRIGHTNESS) return wanted;
  return behind > brightness(WHITE) / 2 ? BLACK : WHITE;
}

function brightness(colour: Rgb): number {
  return 0.299 * red(colour) + 0.587 * green(colour) + 0.114 * blue(colour);
}

/** What follows 38 or 48 in a control sequence that sets a true colour. */
export function trueColourCode(colour: Rgb): string {
  return `2;${red(colour)};${green(colour)};${blue(colour)}`;
}

/** The same for the nearest of 256. The first 16 are left out, since themes change them. */
export function paletteCode(colour: Rgb): string {
  const { levels } = CUBE;
  const channels = [red(colour), green(colour), blue(colour)];
  const [r, g, b] = channels.map((level) =>
    levels.findIndex((each, index) => level <= (each + (levels[index + 1] ?? Infinity)) / 2)
  );
  const shade = Math.round((brightness(colour) - GREYS.darkest) / GREYS.step);
  const step = Math.max(0, Math.min(GREYS.count - 1, shade));
  const grey = GREYS.darkest + step * GREYS.step;
  const isGrey = distance(colour, rgb(grey, grey, grey)) <
    distance(colour, rgb(levels[r], levels[g], levels[b]));
  return `5;${isGrey ? GREYS.first + step : CUBE.first + r * 36 + g * 6 + b}`;
}
