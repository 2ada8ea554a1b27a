import assert from "node:assert/strict";
import { defineSprite } from "dino";

const sprite = (pixels: string | string[]) =>
  defineSprite({ name: "gem", palette: { r: "red" }, pixels });

Deno.test("a sprite ignores indentation, and is two units to a pixel", () => {
  const { w, h } = sprite("\n   r.r\n   .r.\n");
  assert.deepEqual([w, h], [6, 4]);
});

Deno.test("a malformed sprite is refused with its name and its row", () => {
  assert.throws(() => sprite("rr\nrr\nr"), /"gem".*row 3 has 1 pixels, not 2/);
  assert.throws(() => sprite(["rr\nrr", "rr\nrx"]), /"x" in row 2 of frame 2/);
  assert.throws(() => sprite(["r", "r\nr"]), /frame 2 has 2 rows/);
  for (const pixels of ["", [], "r".repeat(257)]) assert.throws(() => sprite(pixels), /256 pixels/);
});
