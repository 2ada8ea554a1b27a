import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Resvg } from "@resvg/resvg-wasm";
import { buildIcons } from "../../../site/build/icons.ts";
import { builtApp } from "../../built-app.ts";

const app = await builtApp();
const text = (path: string) => new TextDecoder().decode(app.get(path));
const holding = (words: string) => [...app.keys()].filter((path) => text(path).includes(words));

Deno.test("a built-in plugin is shipped once, for both the page and the sandbox", () => {
  for (const name of ["pong", "audio", "reskins", "meteors"]) {
    const inJson = holding(`name:\\"${name}\\",title:`);
    assert.equal([...holding(`name:"${name}",title:`), ...inJson].length, 1, name);
  }
});

Deno.test("an icon with a palette has the pixels of its drawing", async () => {
  const svg = text("icon.svg");
  const png = (await buildIcons(svg)).get("icons/192.png");
  const pixelsOf = (svg) =>
    new Resvg(svg, { fitTo: { mode: "width", value: 192 } }).render().pixels;
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 192 192">
    <image width="192" height="192" href="data:image/png;base64,${png.toBase64()}"/></svg>`;
  assert.ok(Buffer.from(png).includes("PLTE"));
  assert.ok(Buffer.from(pixelsOf(framed)).equals(pixelsOf(svg)));
});
