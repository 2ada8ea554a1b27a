import assert from "node:assert/strict";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { resize, stroke } from "../../../../../site/app/screens/workshop/pixels/picture.ts";
import {
  readSprite,
  spriteAtCaret,
} from "../../../../../site/app/screens/workshop/pixels/source.ts";

function stateAt(doc, word) {
  const state = EditorState.create({ doc, extensions: typescriptLanguage });
  ensureSyntaxTree(state, doc.length, Infinity);
  return state.update({ selection: { anchor: doc.lastIndexOf(word) + 1 } }).state;
}

function edited(doc, edit = (picture) => picture) {
  const state = stateAt(doc, "pixels");
  const { picture, changesFor } = readSprite(state, spriteAtCaret(state));
  return state.update({ changes: changesFor(edit(picture)) }).newDoc.toString();
}

const SPRITE = `const COLOURS = { "#": "ink" };
const bar = defineSprite({
  palette: COLOURS, // Shared.
  pixels: [
    \`
    ###
    ...\`,
    // The second.
    "...\\n###",
  ],
});`;

Deno.test("a sprite is found only when the caret is in its call", () => {
  assert.ok(spriteAtCaret(stateAt(SPRITE, "###")));
  assert.equal(spriteAtCaret(stateAt(SPRITE, "ink")), undefined);
});

Deno.test("a picture that was not changed leaves the source as it was", () => {
  assert.equal(edited(SPRITE), SPRITE);
});

Deno.test("a stroke in a new colour changes its own frame and the palette, and nothing else", () => {
  const text = edited(SPRITE, (picture) => {
    const palette = { ...picture.palette, a: "#123456" };
    return stroke({ ...picture, palette }, 0, { x: -2, y: 1 }, { x: 9, y: 1 }, "a");
  });
  assert.equal(text, SPRITE.replace('"ink"', '"ink", a: "#123456"').replace("...`", "aaa`"));
});

Deno.test("resizing changes each frame, and new rows take the map's indentation", () => {
  assert.equal(
    edited(SPRITE, (picture) => resize(picture, { w: 2, h: 3 })),
    SPRITE.replace("###\n    ...", "##\n    ..\n    ..").replace("...\\n###", "..\\n##\\n.."),
  );
});

Deno.test("a malformed or computed map is refused, with the cause", () => {
  assert.throws(() => edited(SPRITE.replace("...`", "..`")), /row 2 of frame 1 has 2 pixels/);
  assert.throws(() => edited(SPRITE.replace("...`", ".z.`")), /"z" in row 2 .* has no colour/);
  assert.throws(() => edited(SPRITE.replace("...`", "${row}`")), /line 5 works part of it out/);
  assert.throws(() => edited("defineSprite({ pixels: `.` })"), /needs both a palette and pixels/);
});
