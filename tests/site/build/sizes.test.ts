import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Resvg } from "@resvg/resvg-wasm";
import { hashedPath } from "../../../site/build/app.ts";
import { buildIcons } from "../../../site/build/icons.ts";
import {
  compilerFile,
  gzipped,
  offlineFiles,
  TYPE_CHECKER_BYTES,
  typeCheckerFiles,
} from "../../budgets.ts";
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

Deno.test("the controls wait for two files, with none of the other screens' libraries", () => {
  const files = new Set([hashedPath(app, "start.js")]);
  for (const path of files) {
    for (const [, name] of text(path).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) {
      files.add(`assets/${name}`);
    }
  }
  assert.equal(files.size, 2);
  assert.ok(gzipped(app, [...files]) < 60_000);
  // From CodeMirror, the backup, the QR encoder, fflate and the flash guard's colours.
  for (const words of ["cm-content", ".backup.txt", "Data too long", "invalid distance", "oklch"]) {
    assert.notDeepEqual(holding(words), [], words);
    assert.deepEqual(holding(words).filter((path) => files.has(path)), [], words);
  }
});

Deno.test("pages for a computer are served, but are not in the manual that is kept offline", () => {
  const [offline, whole] = ["manual.json", "docs.json"].map((name) => hashedPath(app, name));
  const onlyServed = Object.keys(JSON.parse(text(whole)))
    .filter((page) => !(page in JSON.parse(text(offline))));
  assert.deepEqual(onlyServed.sort(), [
    "architecture",
    "command-line",
    "contributing",
    "fairness",
    "formats",
    "gallery",
    "hosting",
    "performance",
  ]);
  for (const page of onlyServed) assert.ok(!text(offline).includes(`"page":"${page}"`), page);
  assert.deepEqual([offline, whole].map((path) => text("sw.js").includes(path)), [true, false]);
  assert.ok(!offlineFiles(app).includes(whole));
});

Deno.test("TypeScript is shipped once, within its budget, in a file with nothing of ours", () => {
  const compiler = compilerFile(app);
  assert.deepEqual(holding("Unterminated_string_literal_1002"), [compiler]);
  assert.deepEqual(holding("interface ReadonlyArray<T>"), [compiler]);
  assert.doesNotMatch(text(compiler), /\bdino\b|definePlugin|^import\b/i);
  assert.ok(gzipped(app, typeCheckerFiles(app)) <= TYPE_CHECKER_BYTES);
  assert.deepEqual([...app.keys()].filter((path) => path.startsWith("assets/api-")), []);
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
