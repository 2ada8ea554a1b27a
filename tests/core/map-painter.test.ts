import assert from "node:assert/strict";
import { createMapPainter } from "../../core/frame/painters/map.ts";
import { createRaster } from "../../core/frame/raster.ts";

const cels = [{ rows: ["rb", "b."], colours: { r: "red", b: "blue" } }];
const tiles = { f: { look: {} }, g: { look: "lime" }, y: { look: "yellow" } };
const paint = createMapPainter({ size: 1, tiles }, (name) => name, () => ({ cels }));
const viewport = { x: 0, y: 0, w: 60, h: 40 };

function picture(views, place) {
  const raster = createRaster(viewport.w, viewport.h);
  let calls = 0;
  const bitmap = (...values) => (calls++, raster.bitmap(...values));
  raster.begin(viewport);
  for (const mapView of views) paint({ bitmap }, { ...place, detail: 0, viewport, mapView });
  raster.end();
  return { pixels: raster.pixels, calls };
}

Deno.test("a map gives the picture of its tiles one by one, at any zoom", () => {
  const rows = Array(12).fill("gggyy.ffggggggfy.ggg");
  const whole = { column: 0, row: 0, tiles: rows.join("\n") };
  const singles = rows.flatMap((line, row) =>
    [...line].map((tiles, column) => ({ column, row, tiles }))
  );
  for (const size of [1.7, 4, 7.3]) {
    const place = { x: -9.4, y: -8.6, w: size, h: size };
    assert.deepEqual(picture([whole], place).pixels, picture(singles, place).pixels);
  }
});

Deno.test("tiles off the screen cost nothing, and a run of one colour is one call", () => {
  const callsFor = (tile) => {
    const tiles = Array(20).fill(tile.repeat(32)).join("\n");
    return picture([{ column: 16, row: 0, tiles }], { x: -200, y: -20, w: 10, h: 10 }).calls;
  };
  assert.deepEqual(["f", "g"].map(callsFor), [6 * 4, 4]);
});
