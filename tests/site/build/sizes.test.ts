import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-wasm";
import { unpackWasm } from "../../../core/sandbox/packed-wasm.ts";
import { readManual } from "../../../site/app/screens/manual/citations.ts";
import { unpackJson } from "../../../site/app/packed-json.ts";
import { buildApiFiles } from "../../../site/build/api/mod.ts";
import { hashedPath } from "../../../site/build/app.ts";
import { bundleText } from "../../../site/build/bundler.ts";
import { buildIcons } from "../../../site/build/icons.ts";
import { buildManual } from "../../../site/build/manual/mod.ts";
import { PROJECT_ROOT } from "../../../site/build/mod.ts";
import { typeScriptOnly } from "../../../site/build/sucrase.ts";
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

Deno.test("the manual cites the API's comments, and reads back whole", async () => {
  const [manual, api] = ["manual.json", "api.json"].map((name) =>
    unpackJson(text(hashedPath(app, name)))
  );
  const comment = "Whether the action came up in this tick.";
  assert.deepEqual([api.includes(comment), manual.includes(comment)], [true, false]);

  const reference = new Map(await buildApiFiles(PROJECT_ROOT)).get("reference.md")!;
  const written = buildManual(join(PROJECT_ROOT, "site/docs"), { reference });
  assert.deepEqual(readManual(manual, JSON.parse(api)), JSON.parse(JSON.stringify(written)));
});

Deno.test("QuickJS is unpacked as it was published", () => {
  const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  assert.ok(readFileSync(path).equals(unpackWasm(app.get(hashedPath(app, "quickjs.wasm")))));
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

Deno.test("Sucrase's table of keywords is grown as it was published", async () => {
  const entry = "node_modules/sucrase/dist/esm/parser/tokenizer/readWordTree.js";
  const [grown, published] = await Promise.all([[typeScriptOnly], []].map(async (plugins) => {
    const code = await bundleText(PROJECT_ROOT, entry, { plugins });
    const { READ_WORD_TREE: tree } = await import(
      `data:text/javascript,${encodeURIComponent(code)}`
    );
    const below = (
      row,
    ) => [tree[row], ...[...tree.slice(row + 1, row + 27)].map((to) => to < 0 || below(to))];
    return below(0);
  }));
  assert.deepEqual(grown, published);
});
