import assert from "node:assert/strict";
import { EditorState } from "@codemirror/state";
import { typographyRepairs } from "../../../../../site/app/screens/workshop/editor/typography.ts";

const repaired = (doc) =>
  EditorState.create({ doc }).update({ changes: typographyRepairs(doc) }).newDoc.toString();

Deno.test("curly delimiters become straight, and what they enclose stays", () => {
  for (
    const [pasted, meant] of [
      ["f({ a: “one”, b: ‘two’ });", `f({ a: "one", b: 'two' });`],
      ["f(“it’s”, ‘it’s’);", `f("it’s", 'it’s');`],
      ["f(“it's”, “a // b”, “c”);", `f("it's", "a // b", "c");`],
      ['f(“say "hi"”);', `f('say "hi"');`],
      ['f("one”);\nf(“two");', 'f("one");\nf("two");'],
      ["f(`“${g(“x”)}”`);", 'f(`“${g("x")}”`);'],
      ["f(“🦖\u00a0”,\u00a0“”);", 'f("🦖\u00a0", "");'],
      ["\u00a0\u00a0let\u00a0x = 1;", "  let x = 1;"],
    ]
  ) assert.equal(repaired(pasted), meant);
});

Deno.test("strings, comments and patterns keep their curly quotes and hard spaces", () => {
  const text = `f("“a”\u00a0", 'it’s', \`‘b’\`, /[“”]/); // “c”\n/* ‘d’\u00a0*/`;
  assert.deepEqual(typographyRepairs(text), []);
});
