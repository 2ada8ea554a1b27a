import assert from "node:assert/strict";
import { viewOf } from "../../core/frame/map.ts";
import { defineMap, definePlugin, defineSprite } from "dino";
import { createSkinCache } from "../../core/assets/mod.ts";
import { STRIDE } from "../../core/frame/mod.ts";
import { draw, play } from "./blank-game.ts";
import { testStage } from "./test-stage.ts";

const flag = defineSprite({ palette: { r: "red", b: "blue" }, pixels: ["rb", "br"] });
const tiles = { f: { look: flag }, g: { look: "lime" }, P: { look: "red", marker: true } };
const painter = (paint) =>
  definePlugin({ name: "painter", draw: (_game, _state, pen) => paint(pen) });
const square = (side) => defineMap({ size: 10, tiles, rows: Array(side).fill("g".repeat(side)) });

Deno.test("one call draws each tile's sprite or colour, and no marker", () => {
  const map = defineMap({ size: 10, tiles, rows: "fg\nP." });
  const { pixel } = testStage({
    plugins: [painter((pen) => {
      pen.rect(0, 0, 100, 100, "black");
      pen.map(map);
      pen.map(map, 50, 50, 1);
    })],
    resources: createSkinCache({ findSkin: async () => {} }).resources(),
  });
  const seen = [[4, 9], [5, 0], [10, 0], [20, 0], [5, 15], [50, 50]].map(([x, y]) =>
    `${pixel(x, y)}`
  );
  assert.deepEqual(seen, ["255,0,0", "0,0,255", "0,255,0", "0,0,0", "0,0,0", "0,0,255"]);
});

Deno.test("a map is one command, with the same tiles at any size, wherever the camera ends up", () => {
  const [small, large] = [square(64), square(1024)].map((map) =>
    draw(
      play([painter((pen) => {
        pen.map(map);
        pen.camera(200, 300, 100, 100);
      })]).run,
    )
  );
  assert.deepEqual([large.length, large.mapViews], [STRIDE, small.mapViews]);
  const tiles = Array(24).fill("g".repeat(16)).join("\n");
  assert.deepEqual(large.mapViews, [{ column: 16, row: 24, tiles }]);
});

Deno.test("a map reads the same with any indentation or line ending", () => {
  for (const rows of ["\r\n  fg\r\n\t.P  \r\n", "\uFEFFfg\n\n.P", [" fg", ".P"]]) {
    assert.deepEqual(defineMap({ size: 8, tiles, rows }).rows, ["fg", ".P"]);
  }
});

Deno.test("a malformed map names its row, or its tile", () => {
  const refuses = (change, message) =>
    assert.throws(() => defineMap({ size: 8, tiles, rows: "f", ...change }), message);
  refuses({ rows: "ff\nff\nf" }, /row 3 has 1 tiles, not 2/);
  refuses({ rows: "fff\nf f" }, /" " in row 2, column 2 is not one of its tiles/);
  refuses({ rows: "f🦖" }, /"🦖" in row 1, column 2/);
  refuses({ rows: "" }, /1 to 2048 tiles a side/);
  refuses({ size: "8" }, /its size is "8"/);
  refuses({ tiles: { f: flag } }, /the tile "f" must be written as/);
  refuses({ tiles: { ff: {} } }, /the tile "ff" must be one letter/);
  assert.equal(defineMap({ size: 8, tiles: { "]": {}, "^": {}, "\\": {} }, rows: "]^\\" }).w, 24);
});

Deno.test("too many tiles on screen is a fault that says what to do", () => {
  const map = square(1024);
  const { run, faults } = play([painter((pen) => {
    pen.camera(0, 0, map.w, map.h);
    pen.map(map);
  })]);
  draw(run);
  assert.match(faults[0].message, /over 100000 tiles in one frame/);
});

Deno.test("a map's view is made again only when the camera has moved far, or its rows may differ", () => {
  const map = square(64);
  const at = (x, seen = map) => viewOf(seen, 0, 0, { x, y: 0, w: 100, h: 100 });
  assert.equal(at(200), at(199));
  assert.notEqual(at(200).column, at(300).column);

  const edited = { ...map, rows: ["gg"] };
  assert.equal(at(0, edited).tiles, "gg");
  edited.rows[0] = "g.";
  assert.equal(at(0, edited).tiles, "g.");
});
