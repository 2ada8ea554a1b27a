import assert from "node:assert/strict";
import * as fc from "fast-check";
import { definePlugin, measureText, type Pen } from "dino";
import { MAX_TEXT_LENGTH } from "../../core/frame/frame.ts";
import { createFrames, createPresenter, createRaster, layOut } from "../../core/frame/mod.ts";
import { plainResources } from "../../core/frame/resources.ts";
import { cellsOf, clustersOf } from "../../core/frame/text/clusters.ts";
import { draw, play, SEEDED } from "./blank-game.ts";
import { shapeAsBlock } from "./block-shaper.ts";

const CELLS = {
  "a": 1,
  "Ж": 1,
  "e\u0301": 1,
  "שָׁ": 1,
  "مَ": 1,
  "ที่": 1,
  "का": 2,
  "恐": 2,
  "\u1112\u1161\u11ab": 2,
  "★": 1,
  "⭐": 2,
  "❤️": 2,
  "👍🏽": 2,
  "🇧🇷": 2,
  "👩‍🚀": 2,
  "👨‍👩‍👧": 2,
  "1️⃣": 2,
  "\u200f": 0,
};

/** At size 7, each cell is 6 wide. */
const wrap = (text: string, cells = 0) =>
  layOut(text, 7, cells && cells * 6 - 1).map(({ clusters }) => clusters.join(""));

Deno.test("a cluster stays whole, and has a width of its own", () => {
  for (const [cluster, cells] of Object.entries(CELLS)) {
    assert.deepEqual(clustersOf(cluster.repeat(3)), [cluster, cluster, cluster]);
    assert.equal(cellsOf(cluster), cells, cluster);
  }
});

Deno.test("lines break at newlines, then between words, then inside a word", () => {
  assert.deepEqual(wrap("one\r\n\n two "), ["one", "", " two "]);
  assert.deepEqual(wrap("one two  three four", 7), ["one two", "three", "four"]);
  assert.deepEqual(wrap("a pterodactyl", 5), ["a", "ptero", "dacty", "l"]);
  assert.deepEqual(wrap("a well-fed dino", 8), ["a well-", "fed dino"]);
  assert.deepEqual(wrap("恐竜が走る。速い", 10), ["恐竜が走", "る。速い"]);
  assert.deepEqual(wrap("👩‍🚀👍🏽", 1), ["👩‍🚀", "👍🏽"]);
});

Deno.test("wrapping loses only spaces, and keeps to the width", () => {
  const texts = fc.string({ unit: fc.constantFrom(...Object.keys(CELLS), " ", "\n", "-", "。") });
  fc.assert(
    fc.property(texts, fc.integer({ min: 22, max: 200 }), (text, width) => {
      const kept = layOut(text, 14, width).flatMap(({ clusters }) => clusters);
      assert.deepEqual(kept.filter((it) => it !== " "), clustersOf(text.replace(/\s/g, "")));
      assert.ok(measureText(text, { width }).w <= width);
    }),
    SEEDED,
  );
});

Deno.test("a text that is given its own measure as a width does not wrap", () => {
  for (let size = 5; size < 40; size++) {
    const measure = measureText("Game over", { size });
    assert.deepEqual(measureText("Game over", { size, width: measure.w }), measure);
  }
  assert.deepEqual([measureText(""), measureText(12), measureText("a\nb")], [
    { w: 0, h: 14 },
    { w: 22, h: 14 },
    { w: 10, h: 36 },
  ]);
});

Deno.test("the limit on length cuts no cluster", () => {
  for (let shift = 0; shift < 8; shift++) {
    const long = "x".repeat(shift) + "👨‍👩‍👧".repeat(200);
    const kept = wrap(long.slice(0, MAX_TEXT_LENGTH));
    assert.match(kept[0], /^x*(?:👨‍👩‍👧){120,}$/u);
    assert.deepEqual(wrap(long), kept);
  }
});

/** Shows a drawing on 100 by 100 pixels, and tells what was shaped and where there is red. */
function show(paint: (pen: Pen) => void, { shaper = true, pictures = 1 } = {}) {
  const [raster, frames, shaped] = [createRaster(100, 100), createFrames(), []];
  const shape = (lettering) => (shaped.push(lettering), shapeAsBlock(lettering));
  const present = createPresenter(raster, shaper ? shape : undefined, (text) => `${text}A`);
  frames.push(draw(play([definePlugin({ name: "words", draw: (_g, _s, pen) => paint(pen) })]).run));
  const viewport = { x: 0, y: 0, w: 100, h: 100 };
  while (pictures--) present(frames, 1, plainResources(), { viewport });
  const red = [...new Array(1e4).keys()].filter((at) => raster.pixels[at * 4 + 1] === 0);
  const [xs, ys] = [red.map((at) => at % 100), red.map((at) => Math.floor(at / 100))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { shaped, red, box: { x, y, w: Math.max(...xs) + 1 - x, h: Math.max(...ys) + 1 - y } };
}

Deno.test("text fills just what it measures, and a new line is as another text would be", () => {
  const style = { colour: "red", width: 60 };
  const wrapped = show((pen) => pen.text("HUM MAN HAM", 10, 20, style));
  assert.deepEqual(wrapped.box, { x: 10, y: 20, ...measureText("HUM MAN HAM", style) });
  const byHand = show((pen) =>
    ["HUM", "MAN", "HAM"].forEach((it, n) => pen.text(it, 10, 20 + 22 * n, "red"))
  );
  assert.deepEqual(wrapped.red, byHand.red);
});

Deno.test("a text is translated before it is laid out, and only if it asks to be", () => {
  for (
    const style of [{ colour: "red", align: "right" }, { colour: "red", outline: true, width: 40 }]
  ) {
    const redOf = (text, translate) =>
      show((pen) => pen.text(text, 55, 20, { ...style, translate })).red;
    assert.deepEqual(redOf("HAM", true), redOf("HAMA", false));
    assert.notDeepEqual(redOf("HAM", true), redOf("HAM", false));
  }
});

Deno.test("wrapped text stays in its box at each size", () => {
  for (let size = 7; size < 28; size++) {
    const width = measureText("HHHH", { size }).w;
    const { box } = show((pen) => pen.text("HHHH HHHH", 2, 2, { size, width, colour: "red" }));
    assert.ok(box.w <= width + 1 && box.w >= width * 0.75, `${box.w} of ${width}`);
  }
});

Deno.test("text turns about its centre, and the pen's own turn leaves it level", () => {
  const write = (turn) => (pen: Pen) =>
    pen.text("LF", 50, 43, { colour: "red", align: "centre", turn });
  const level = show(write(0)).red;
  assert.deepEqual(show(write(Math.PI)).red, level.map((at) => 9999 - at).reverse());
  assert.deepEqual(show((pen) => write(0)(pen.turn(1))).red, level);
});

Deno.test("a line with other letters is shaped whole and once, in its own direction", () => {
  const seen = (text: string) =>
    show((pen) => pen.text(text, 0, 0), { pictures: 3 }).shaped.map((
      it,
    ) => [it.text, it.isRightToLeft]);
  assert.deepEqual(seen("1 שלום!\nok"), [["1 שלום!", true], ["ok", true]]);
  assert.deepEqual(seen("Hi مرحبا"), [["Hi مرحبا", false]]);
  assert.deepEqual(seen("x3 👩‍🚀👩‍🚀"), [["👩‍🚀", false]]);
  assert.deepEqual(seen("one\ntwo"), []);
});

Deno.test("one picture shapes only so much, and the next ones catch up", () => {
  const flood = (pen: Pen) => {
    for (let n = 0; n < 500; n++) pen.text(`Ж${n}`, 0, 0, { size: 7 });
  };
  assert.ok(show(flood).shaped.length < 400);
  assert.equal(show(flood, { pictures: 3 }).shaped.length, 500);
});

Deno.test("Spanish is all in the pixel font, with each accent above its letter", () => {
  const write = (text: string) => show((pen) => pen.text(text, 0, 20, "red"));
  const [plain, accented] = [write(" Nandu?"), write(" Ñandú?")];
  assert.ok(plain.red.every((at) => accented.red.includes(at)) && accented.box.y < plain.box.y);
  assert.deepEqual(write(" N\u0303andu\u0301?").red, accented.red);
  assert.deepEqual(write("¿Sí? ¡Ñü!").shaped, []);
  assert.equal(write("¿").red.length, write("?").red.length);
});

Deno.test("with no fonts, a letter stands in for the same with a rare accent, and a box for the rest", () => {
  const red = (text: string) => show((pen) => pen.text(text, 0, 0, "red"), { shaper: false }).red;
  assert.deepEqual([red("Miša!"), red("Mis\u030ca!")], [red("Misa!"), red("Misa!")]);
  assert.deepEqual(red("👩‍🚀"), red("恐"));
  assert.ok(red("恐").length);
});
