/** Each region's scenery. It has only the palette's colours, so it suits any skin. */
import { defineSprite, hypot, sin, type Sprite } from "dino";

export interface Scenery {
  /** Tiles, from the furthest to the nearest. */
  readonly layers: readonly Sprite[];
  readonly turf: Sprite;
  readonly soil: string;
  readonly specks: string;
}

/** In pixels. It is 640 units, which leaves no seam where the scroll wraps round. */
const TILE_W = 160;

/** A tile from a rule, which is given each pixel's column and its height above the ground. */
function plot(h: number, colour: string, pixelAt: (x: number, y: number) => string): Sprite {
  let pixels = "";
  for (let y = h - 1; y >= 0; y--) {
    for (let x = 0; x < TILE_W; x++) pixels += pixelAt(x, y);
    pixels += "\n";
  }
  return defineSprite({ palette: { o: colour, l: "mist" }, scale: 4, pixels });
}

/** How far right a column is of the nearest of some things that are `apart` pixels apart. */
const offset = (x: number, apart: number) => x % apart - apart / 2;
/** Rises and falls by 1, a whole number of times in each tile. */
const wave = (x: number, times: number) => sin(x * times * 2 * Math.PI / TILE_W);

function palm(x: number, y: number): string {
  const crown = x < 80 ? 46 : 33;
  const across = offset(x, 80) - y * y / 300;
  const out = Math.abs(across);
  const isFrond = [1.1, 0.55, 0].some((slope) =>
    out < 17 && Math.abs(y - crown - slope * out + out * out / 24) < 1.9 - out / 12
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
    plot(56, "forest", (x, y) => {
      const temple = 44 - 5 * Math.floor(Math.abs(x - 120) / 5);
      if (Math.abs(x - 120) < 3 && y < 38 && y % 2) return "l";
      return y < Math.max(temple, 22 + 14 * wave(x, 1) + 9 * Math.abs(wave(x, 2))) ? "o" : ".";
    }),
    plot(56, "forest", (x, y) => y < 12 + 5 * Math.abs(wave(x, 4)) ? "o" : palm(x, y)),
    plot(14, "forest", (x, y) => hypot(offset(x, 16), y) < 9 + 3 * wave(x, 3) ? "o" : "."),
  ],
  turf: turf("forest"),
  soil: "soil",
  specks: "forest",
};

export const glacierScenery: Scenery = {
  layers: [
    plot(64, "moonlight", (x, y) => {
      const across = offset(x, 80);
      const depth = (x < 80 ? 63 : 46) - Math.abs(across) * (x < 80 ? 1.2 : 0.8) - y;
      if (depth < 0) return ".";
      return across < 2 * wave(y, 14) && y > 28 + 3 * wave(x, 20) && depth > 1 ? "l" : "o";
    }),
    plot(32, "ice", (x, y) => {
      const down = 23 + 8 * wave(x - offset(x, 16), 3) - y;
      return down > 0 && Math.abs(offset(x, 16)) < down / 5 + down % 5 / 2 ? "o" : ".";
    }),
    plot(14, "ice", (x, y) => {
      const depth = 9 + 2 * wave(x, 2) + 2 * wave(x, 3) - y;
      return depth < 0 ? "." : depth < 2 ? "l" : "o";
    }),
  ],
  turf: turf("mist"),
  soil: "ice",
  specks: "paper",
};
