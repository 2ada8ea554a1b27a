import assert from "node:assert/strict";
import * as art from "../../../../../../plugins/examples/platformer-art.ts";
import { resize } from "../../../../../../site/app/screens/workshop/assets/grid/rows.ts";
import {
  MAX_NEW_COLOURS,
  quantise,
} from "../../../../../../site/app/screens/workshop/assets/sprite/quantise.ts";
import {
  addFrame,
  changeFrames,
  readSprite,
  setColours,
  setFrame,
} from "../../../../../../site/app/screens/workshop/assets/sprite/source.ts";
import { applied, constant, definitionOf, platformer } from "./texts.ts";

const SPRITE = `const COLOURS = { "#": "ink" };
const it = defineSprite({
  palette: COLOURS, // Shared.
  pixels: [
    \`
    ###
    ...\`,
    // The second.
    "...\\n###",
  ],
});`;

const read = (texts, name = "it") => readSprite(definitionOf(constant(texts, name)));
const edited = (text, edit) => applied({ "a.ts": text }, edit(read({ "a.ts": text })))["a.ts"];

Deno.test("each of the platformer's sprites is read as the game sees it", () => {
  const texts = platformer("platformer-art.ts");
  const sprites = Object.entries(art).filter(([, value]) => value.pixels);
  assert.ok(sprites.length > 15);
  for (const [name, { palette, pixels }] of sprites) {
    const sprite = read(texts, name);
    assert.deepEqual(sprite.palette, palette);
    assert.deepEqual(sprite.frames.map((rows) => rows.join("\n")), pixels);
    assert.deepEqual(changeFrames(sprite, (rows) => rows), []);
  }
});

Deno.test("a stroke in a new colour changes its own frame and the palette, and nothing else", () => {
  assert.equal(
    edited(
      SPRITE,
      (it) => [...setColours(it, { a: "#123456" }), ...setFrame(it, 0, ["###", "aaa"])],
    ),
    SPRITE.replace('"ink"', '"ink", a: "#123456"').replace("...`", "aaa`"),
  );
});

Deno.test("resizing changes each frame once, and new rows take the text's indentation", () => {
  const taller = (it) => changeFrames(it, (rows) => resize(rows, { w: 2, h: 3 }));
  assert.equal(
    edited(SPRITE, taller),
    SPRITE.replace("###\n    ...", "##\n    ..\n    ..").replace("...\\n###", "..\\n##\\n.."),
  );
  const twice = 'const a = "k", it = defineSprite({ palette: { k: "ink" }, pixels: [a, a] });';
  assert.equal(edited(twice, taller), twice.replace('"k"', '"k.\\n..\\n.."'));
});

Deno.test("a second frame makes a list, and a third joins it", () => {
  const sprite = (pixels) =>
    `const it = defineSprite({\n  palette: { k: "ink" },\n  pixels: ${pixels},\n});`;
  const list = (...rows) => `[${rows.map((row) => `\n    \`\n      ${row}\`,`).join("")}\n  ]`;
  const two = edited(sprite("`\n    k.`"), (it) => addFrame(it, 0, [".k"]));
  assert.equal(two, sprite(list("k.", ".k")));
  assert.equal(edited(two, (it) => addFrame(it, 0, ["kk"])), sprite(list("k.", "kk", ".k")));
});

Deno.test("a malformed or computed sprite is refused, with the cause", () => {
  const refuses = (text, cause) => assert.throws(() => read({ "a.ts": text }), cause);
  refuses(SPRITE.replace("...`", "..`"), /row 2 of frame 1 has 2 pixels/);
  refuses(SPRITE.replace("...`", ".z.`"), /"z" in row 2 .* has no colour/);
  refuses(SPRITE.replace("...`", "${row}`"), /Line 5 of a.ts works part of this out/);
  refuses(SPRITE.replace("COLOURS,", "COLOURS"), /Line \d of a.ts has a mistake/);
  refuses("const it = defineSprite({ pixels: `.` })", /needs both a palette and pixels/);
});

function picture(width, height, colourAt) {
  const pixels = Array.from(
    { length: width * height },
    (_, n) => colourAt(n % width, n / width | 0),
  );
  return { width, height, data: Uint8ClampedArray.from(pixels.flat()) };
}

Deno.test("an imported picture keeps its shape and clear parts, and reuses the palette", () => {
  const colours = [[255, 0, 0, 255], [0, 0, 0, 0], [2, 2, 2, 255], [0, 0, 255, 255]];
  const stripes = picture(40, 10, (x) => colours[x / 10 | 0]);
  assert.deepEqual(quantise(stripes, { w: 4, h: 2 }, { a: "black" }), {
    rows: ["....", "b.ac"],
    added: { b: "#ff0000", c: "#0000ff" },
  });
  assert.deepEqual(quantise(picture(1, 1, () => colours[0]), { w: 3, h: 1 }, {}).rows, [".a."]);
});

Deno.test("a photo's many colours become few", () => {
  const photo = picture(128, 128, (x, y) => [x * 2, y * 2, (x ^ y) * 2, 255]);
  const { rows, added } = quantise(photo, { w: 32, h: 32 }, {});
  assert.equal(Object.keys(added).length, MAX_NEW_COLOURS);
  assert.deepEqual(new Set(rows.join("")), new Set(Object.keys(added)));
});
