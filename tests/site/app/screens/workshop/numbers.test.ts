import assert from "node:assert/strict";
import { history, undo } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { PALETTE } from "../../../../../core/frame/mod.ts";
import { hexOf, hslOf } from "../../../../../site/app/screens/workshop/editor/colours/hsl.ts";
import { colourAt } from "../../../../../site/app/screens/workshop/editor/colours/literal.ts";
import { startContinuousEdit } from "../../../../../site/app/screens/workshop/editor/continuous-edit.ts";
import { intentOf } from "../../../../../site/app/screens/workshop/editor/numbers/drag.ts";
import {
  numberAt,
  textAfter,
} from "../../../../../site/app/screens/workshop/editor/numbers/literal.ts";

function stateOf(doc) {
  const state = EditorState.create({ doc, extensions: [typescriptLanguage, history()] });
  ensureSyntaxTree(state, doc.length, Infinity);
  return state.update({}).state;
}

function dragged(code, steps) {
  const number = numberAt(stateOf(code), code.search(/\d/));
  return number && code.slice(0, number.from) + textAfter(number, steps) + code.slice(number.to);
}

Deno.test("a number moves in steps that suit its size and decimals, and through zero", () => {
  for (
    const [code, steps, after] of [
      ["f(3)", 2, "f(5)"],
      ["f(3)", -5, "f(-2)"],
      ["f(-0.2)", 2, "f(0.0)"],
      ["f(-0.2)", 3, "f(0.1)"],
      ["f(0.25)", 5, "f(0.30)"],
      ["f(.5)", 1, "f(0.6)"],
      ["f(322)", 1, "f(325)"],
      ["f(322)", -1, "f(320)"],
      ["f(322)", 0, "f(322)"],
      ["f(12_000)", 2, "f(13_000)"],
      ["x - 1", 1, "x - 2"],
      ["x-1", -2, "x- -1"],
      ["2 ** x", -5, "0 ** x"],
    ]
  ) assert.equal(dragged(code, steps), after);
});

Deno.test("keys, types, text and other notations are not dragged", () => {
  for (const code of ["f({ 1: a })", "let a: 1", "f('1')", "// 1", "0xff", "1e3", "1n", "a1"]) {
    assert.equal(dragged(code, 1), undefined, code);
  }
});

Deno.test("a tap, a scroll and a long press are no drag", () => {
  assert.equal(intentOf(6, 2, 50), "undecided");
  assert.equal(intentOf(15, 12, 50), "other");
  assert.equal(intentOf(30, 0, 600), "other");
  assert.equal(intentOf(-20, 4, 100), "drag");
});

Deno.test("each drag is one step to undo, and gives way to any other edit", () => {
  const view = {
    state: stateOf("f(9)"),
    dispatch: (spec) => view.state = spec.state ?? view.state.update(spec).state,
  };
  const first = startContinuousEdit(view, { from: 2, to: 3 });
  for (const text of ["10", "-1", "7"]) first.write(text);
  first.end();
  const second = startContinuousEdit(view, { from: 2, to: 3 });
  second.write("8");
  undo(view);
  second.write("100");
  assert.equal(view.state.doc.toString(), "f(7)");
  undo(view);
  assert.equal(view.state.doc.toString(), "f(9)");
});

Deno.test("colours are told from names that are spelt like them", () => {
  const isColour = (code) => !!colourAt(stateOf(code), code.indexOf('"') + 1);
  for (
    const code of [
      'pen.rect(0, 0, 1, 1, "sky")',
      'pen.tint("red")',
      'f({ k: "#fa0" })',
      'f(["rgb(1, 2, 3)"])',
      'f(a ? "ink" : b)',
    ]
  ) assert.ok(isColour(code), code);
  for (
    const code of [
      'pen.layer("sky")',
      'pen.text("gold", 0, 0)',
      'f({ name: "sun" })',
      'f({ "ink": 1 })',
      'a === "night"',
      'f("#12")',
      'f("constructor")',
      'f("")',
    ]
  ) assert.ok(!isColour(code), code);
});

Deno.test("the picker's sliders give back the colour that they were set from", () => {
  for (const hex of [...Object.values(PALETTE), "#000000", "#808080", "#ff000080"]) {
    assert.equal(hexOf(hslOf(hex)), hex);
  }
});
