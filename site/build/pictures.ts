/** The pictures of the built-in games, mods and skins, drawn ahead so that no phone has to. */

import type { drawBuiltInPictures } from "../pictures/mod.ts";
import { BuildError } from "./app.ts";
import { bundleText } from "./bundler.ts";
import { cached } from "./cache.ts";
import { palettePng } from "./png.ts";

/** Without these low bits of each channel, a picture's soft edges fit in a palette. */
const COLOUR_MASKS = [0xff, 0xf8, 0xf0, 0xe0, 0xc0];

/** Two files of JSON, with a data URL for each picture's key. Only the games' is kept offline. */
export async function buildPictures(root: string): Promise<[name: string, json: string][]> {
  // Bundled, since an import would give this process's plugins, and not those in `root` now.
  const script = await bundleText(root, "site/pictures/built-in.ts");
  return [
    ["pictures.json", await draw(root, script, "games")],
    ["mod-pictures.json", await draw(root, script, "mods")],
  ];
}

function draw(root: string, script: string, group: "games" | "mods"): Promise<string> {
  return cached(root, [script, group, `${encode}${palettePng}`], async () => {
    const url = `data:text/javascript;base64,${new TextEncoder().encode(script).toBase64()}`;
    const bundled: { drawBuiltInPictures: typeof drawBuiltInPictures } = await import(url);
    const urls: Record<string, string> = {};
    for await (const [key, { pixels, w }] of bundled.drawBuiltInPictures(group)) {
      urls[key] = `data:image/png;base64,${encode(new Uint8Array(pixels.buffer), w).toBase64()}`;
    }
    return JSON.stringify(urls);
  });
}

function encode(rgba: Uint8Array, width: number): Uint8Array {
  for (const mask of COLOUR_MASKS) {
    const reduced = mask === 0xff
      ? rgba
      : rgba.map((byte, at) => at % 4 === 3 ? byte : byte & mask);
    const png = palettePng(reduced, width);
    if (png) return png;
  }
  throw new BuildError("Cannot encode a picture: it is not opaque.");
}
