import assert from "node:assert/strict";
import { definePlugin, type Pen } from "dino";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { writeCaptions } from "../../../site/cli/terminal/captions.ts";
import { createGrid, toCells } from "../../../site/cli/terminal/grid.ts";
import { play } from "../../core/blank-game.ts";

/** The first rows of a terminal whose cells are 10 by 20 on the hud. */
function rowsOf(paint: (pen: Pen) => void): string[] {
  const plugin = definePlugin({ name: "words", draw: (_g, _s, pen) => paint(pen.layer("hud")) });
  const [frame, grid] = [createFrame(), createGrid({ columns: 20, rows: 10 })];
  play([plugin]).run.draw(plainView(200, 200), frame);
  writeCaptions(grid, grid, frame, { colour: (name) => name }, true);
  return [0, 20, 40].map((at) => grid.characters.slice(at, at + 20).join("").trimEnd());
}

Deno.test("a terminal breaks and wraps text where a canvas does", () => {
  const rows = rowsOf((pen) => pen.text("Собери все\n恐竜", 100, 0, { width: 90, align: "right" }));
  assert.deepEqual(rows, ["    Собери", "       все", "      恐竜"]);
});

Deno.test("a clip cuts text in a terminal, but never a wide character in half", () => {
  const rows = rowsOf((pen) => {
    pen.clip({ x: 10, y: 0, w: 40, h: 20 }).text("恐竜恐竜\nhidden", 0, 0);
    pen.clip().text("shown", 0, 40);
  });
  assert.deepEqual(rows, ["  竜", "", "shown"]);
});

Deno.test("an emoji takes two cells whole, and a mark stays with its letter", () => {
  for (const emoji of ["👍🏽", "🇧🇷", "👩‍🚀", "❤️", "1️⃣"]) {
    assert.deepEqual(toCells(emoji, true), [emoji, ""]);
  }
  assert.deepEqual(toCells("e\u0301ที่का1", true), ["é", "ที่", "क", "ा", "1"]);
  assert.deepEqual(toCells("\u0301a\u202e\u200d\x1b\u0301", true), ["a", "?\u0301"]);
});
