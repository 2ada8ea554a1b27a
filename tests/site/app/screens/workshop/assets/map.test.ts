import assert from "node:assert/strict";
import * as dino from "dino";
import { LEVELS } from "../../../../../../plugins/examples/platformer-levels.ts";
import { itemsOf } from "../../../../../../site/app/screens/workshop/assets/literal.ts";
import { filesFrom, startOf } from "../../../../../../site/app/screens/workshop/assets/map/play.ts";
import { readMap, setTile } from "../../../../../../site/app/screens/workshop/assets/map/source.ts";
import {
  reach,
  spritesFor,
} from "../../../../../../site/app/screens/workshop/assets/map/sprites.ts";
import { applied, constant, definitionOf, filesOf, platformer } from "./texts.ts";

const map = (tiles, rows = '"."') =>
  `const it = defineMap({ size: 8, tiles: ${tiles}, rows: ${rows} });`;
const sprite = (name, palette = '{ k: "ink" }') =>
  `const ${name} = defineSprite({ palette: ${palette}, pixels: "k" });`;
const read = (texts) => readMap(definitionOf(constant(texts, "it")));
const run = (text) => new Function("dino", `with (dino) { ${text}\nreturn it; }`)(dino);

Deno.test("the platformer's levels are read, with the sprites of another file", () => {
  const levels = itemsOf(constant(platformer("platformer-levels.ts"), "LEVELS"));
  assert.equal(levels.length, LEVELS.length);
  levels.forEach((level, index) => {
    const read = readMap(definitionOf(level));
    assert.deepEqual(read.rows, LEVELS[index].rows);
    for (const [letter, { look }] of Object.entries(LEVELS[index].tileset.tiles)) {
      assert.equal(read.tiles.get(letter).look.rows.join("\n"), look.pixels[0]);
    }
    const kinds = [..."#-P*"].map((letter) => read.tiles.get(letter).kind);
    assert.deepEqual([kinds, startOf(read)], [["solid", "oneWay", "marker", "plain"], "P"]);
  });
});

Deno.test("a computed look shows as its letter, but computed or ragged rows are refused", () => {
  assert.equal(read({ "a.ts": map("{ a: { look: f() }, b: g() }") }).tiles.size, 2);
  assert.throws(() => read({ "a.ts": map("{}", "maze()") }), /works part of this out/);
  assert.throws(() => read({ "a.ts": map("{}", '["..", "."]') }), /row 2 has 1 tiles, not 2/);
});

Deno.test("a tile is added or changed, however it is written, and a shared one is left alone", () => {
  const wall = 'const wall = { look: "ink", solid: true }, base = { a: wall }, a = wall;';
  const layouts = ['{ a: { look: "ink", solid: true } }', "{ a: wall }", "{ a }", "{ ...base }"];
  for (const tiles of [...layouts, "{ a: { ...wall } }"]) {
    let texts = { "a.ts": `${wall}\n${map(tiles)}` };
    texts = applied(texts, setTile(read(texts), "a", { kind: "oneWay" }));
    texts = applied(texts, setTile(read(texts), "#", { kind: "marker", look: '"leaf"' }));
    const { a, "#": added } = run(texts["a.ts"]).tileset.tiles;
    assert.deepEqual([a.look, !!a.solid, a.oneWay], ["ink", false, true]);
    assert.deepEqual(added, { look: "leaf", marker: true });
    assert.ok(texts["a.ts"].startsWith(wall));
  }
});

function withTileOf(texts, name) {
  const level = read(texts);
  const sprites = spritesFor(level.written.tiles, Object.keys(texts));
  const { code, edits } = reach(level.written.tiles, sprites.find((each) => each.name === name));
  return applied(texts, [...edits, ...setTile(level, "a", { kind: "plain", look: code })]);
}

Deno.test("a sprite that is below the map moves above it, with its palette and comment", () => {
  const text = `${map("{}")}\n\nconst inks = { k: "ink" };\n\n// A gem.\n${
    sprite("gem", "inks")
  }\n`;
  const changed = withTileOf({ "a.ts": text }, "gem")["a.ts"];
  assert.deepEqual(run(changed).tileset.tiles.a.look.pixels, ["k"]);
  assert.match(changed, /^const inks.*\n\n\/\/ A gem.\nconst gem.*\n\nconst it.*\n$/);
});

Deno.test("a sprite of another file is exported and imported, unless that file imports the map", () => {
  const texts = {
    "a.ts": `const gem = 1;\n${map("{}")}`,
    "art.ts": sprite("gem"),
    "main.ts": `import "./a.ts";\n${sprite("hero")}`,
  };
  const offered = spritesFor(read(texts).written.tiles, Object.keys(texts));
  assert.deepEqual(offered.map(({ name }) => name), ["gem"]);
  const changed = withTileOf(texts, "gem");
  assert.match(changed["a.ts"], /^import \{ gem as gem2 \} from ".\/art.ts";/);
  assert.match(changed["art.ts"], /^export const gem/);
  assert.deepEqual(read(changed).tiles.get("a").look.rows, ["k"]);

  const whole = { ...texts, "a.ts": `import * as art from "./art.ts";\n${map("{}")}` };
  assert.match(withTileOf(whole, "gem")["a.ts"], /look: art\.gem/);
});

Deno.test("playing from a tile moves the start there, and makes this map each level", () => {
  const tiles = '{ "#": { solid: true }, P: { marker: true }, E: { marker: true } }';
  const level = (rows) => `defineMap({ size: 8, tiles: ${tiles}, rows: "${rows}" })`;
  const texts = { "a.ts": `const it = [${level("..P")}, ${level("PE.#")}, ${level("E..")}];` };
  const from = (index, x) => {
    const definition = definitionOf(itemsOf(constant(texts, "it"))[index]);
    return filesFrom(definition, readMap(definition), { x, y: 0 }, filesOf(texts));
  };
  assert.deepEqual(run(from(1, 2)[0].source).flatMap(({ rows }) => rows), Array(3).fill(".EP#"));
  assert.throws(() => from(1, 3), /That tile is solid/);
  assert.throws(() => from(2, 1), /This map has no start. Paint one marker/);
});
