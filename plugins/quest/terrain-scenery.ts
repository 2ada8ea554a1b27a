/** Each region's scenery. It has only the palette's colours, so it suits any skin. */
import { defineSprite, sin, type Sprite } from "dino";

export interface Scenery {
  /** Tiles, from the furthest to the nearest. */
  readonly layers: readonly Sprite[];
  readonly turf: Sprite;
  readonly soil: string;
  readonly specks: string;
}

/** In pixels. It is 640 units, which leaves no seam where the scroll wraps round. */
const TILE_W = 160;

/** The pixels of one column, by their height above the ground. Each above `top` is clear. */
interface Column {
  readonly top: number;
  pixelAt?(y: number): string;
}

/** A tile from a rule for each column. A remix runs this in the sandbox, so pixels must be cheap. */
function plot(h: number, colour: string, columnAt: (x: number) => Column): Sprite {
  const rows = Array.from({ length: h }, () => new Array<string>(TILE_W).fill("."));
  for (let x = 0; x < TILE_W; x++) {
    const { top, pixelAt } = columnAt(x);
    for (let y = 0; y < top && y < h; y++) rows[h - 1 - y][x] = pixelAt ? pixelAt(y) : "o";
  }
  const pixels = rows.map((row) => row.join("")).join("\n");
  return defineSprite({ palette: { o: colour, l: "mist" }, scale: 4, pixels });
}

/** How far right a column is of the nearest of some things that are `apart` pixels apart. */
const offset = (x: number, apart: number) => x % apart - apart / 2;
/** Rises and falls by 1, a whole number of times in each tile. */
const wave = (x: number, times: number) => sin(x * times * 2 * Math.PI / TILE_W);

function palm(x: number, y: number): string {
  const crown = x < 80 ? 46 : 33;
  const out = Math.abs(offset(x, 80) - y * y / 300);
  if (out >= 17) return ".";
  const isFrond = y > crown - 14 &&
    [1.1, 0.55, 0].some((slope) =>
      Math.abs(y - crown - slope * out + out * out / 24) < 1.9 - out / 12
    );
  return isFrond || out < 1.3 && y < crown ? "o" : ".";
}

function turf(colour: string): Sprite {
  const pixels = `
    kkkkkkkkkkkkkkkk
    wwwwwwwwwwwwwwww
    oooooooooooooooo
    ooooowwooooooooo
    oooooooooooooooo
    ooooooooookooooo
    koooookkkk.koook
    .kkkkk......kkk.`;
  return defineSprite({ palette: { k: "ink", w: "paper", o: colour }, pixels });
}

export const jungleScenery: Scenery = {
  layers: [
    plot(56, "forest", (x) => {
      const temple = 44 - 5 * Math.floor(Math.abs(x - 120) / 5);
      const top = Math.max(temple, 22 + 14 * wave(x, 1) + 9 * Math.abs(wave(x, 2)));
      const stairs = (y: number) => y < 38 && y % 2 ? "l" : "o";
      return { top, pixelAt: Math.abs(x - 120) < 3 ? stairs : undefined };
    }),
    plot(56, "forest", (x) => {
      const bushes = 12 + 5 * Math.abs(wave(x, 4));
      const isByPalm = offset(x, 80) > -17 && offset(x, 80) < 28;
      return isByPalm
        ? { top: 56, pixelAt: (y) => y < bushes ? "o" : palm(x, y) }
        : { top: bushes };
    }),
    plot(14, "forest", (x) => {
      const [radius, across] = [9 + 3 * wave(x, 3), offset(x, 16)];
      return { top: Math.sqrt(Math.max(0, radius * radius - across * across)) };
    }),
  ],
  turf: turf("forest"),
  soil: "soil",
  specks: "forest",
};

export const glacierScenery: Scenery = {
  layers: [
    plot(64, "moonlight", (x) => {
      const across = offset(x, 80);
      const peak = (x < 80 ? 63 : 46) - Math.abs(across) * (x < 80 ? 1.2 : 0.8);
      const snowLine = 28 + 3 * wave(x, 20);
      const isSnow = (y: number) => y > snowLine && peak - y > 1 && across < 2 * wave(y, 14);
      return { top: Math.floor(peak) + 1, pixelAt: (y) => isSnow(y) ? "l" : "o" };
    }),
    plot(32, "ice", (x) => {
      const top = 23 + 8 * wave(x - offset(x, 16), 3);
      const out = Math.abs(offset(x, 16));
      return { top, pixelAt: (y) => out < (top - y) / 5 + (top - y) % 5 / 2 ? "o" : "." };
    }),
    plot(14, "ice", (x) => {
      const drift = 9 + 2 * wave(x, 2) + 2 * wave(x, 3);
      return { top: Math.floor(drift) + 1, pixelAt: (y) => drift - y < 2 ? "l" : "o" };
    }),
  ],
  turf: turf("mist"),
  soil: "ice",
  specks: "paper",
};
