/** The icons that installing needs, drawn from static/icon.svg. */

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { App } from "./app.ts";
import { palettePng } from "./png.ts";

/**
 * Sides in pixels. One picture serves them all, so it must fill its square and keep its subject
 * inside the circle that Android's masks spare, 80% of the side across.
 */
const SIDES = {
  "icons/favicon.png": 32,
  "icons/apple-touch.png": 180,
  "icons/192.png": 192,
  "icons/512.png": 512,
};

/** resvg refuses to be started twice. */
let started: Promise<void> | undefined;

export async function buildIcons(svg: string): Promise<App> {
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await (started ??= initWasm(readFile(wasm)));
  return new Map(Object.entries(SIDES).map(([path, side]) => [path, render(svg, side)]));
}

function render(svg: string, side: number) {
  const drawing = new Resvg(svg, { fitTo: { mode: "width", value: side } });
  const image = drawing.render();
  const png = palettePng(image.pixels, image.width) ?? image.asPng().slice();
  image.free();
  drawing.free();
  return png;
}
