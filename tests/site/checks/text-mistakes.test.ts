import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EditorState } from "@codemirror/state";
import { findTextMistakes } from "../../../site/checks/source/mod.ts";
import { findBlocks } from "../../../site/formats/mod.ts";
import { ROOT } from "../../scratch.ts";

const find = (source) => findTextMistakes({ file: "a.ts", source });
const repaired = (doc) =>
  EditorState.create({ doc }).update({ changes: find(doc)[0].fix.changes }).newDoc.toString();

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

Deno.test("one fix replaces full-width, invisible and control characters, outside strings", () => {
  for (
    const [typed, meant, words] of [
      [
        'game.log（"好（的）"）；\nf(１，a。b【0】)',
        'game.log("好（的）");\nf(1,a.b[0])',
        /full-width "（"/,
      ],
      ["\x1b[1;32mlet a;\x1b[0m", "let a;", /colour code/],
      ["\x1b[32m// Hello.\x1b[0m\nlet a;", "// Hello.\nlet a;", /colour code/],
      ["ga\u200bme.x\u00ad = \u202e1", "game.x = 1", /invisible character \(U\+200B\)/],
      ["ga\u200dme.x", "game.x", /invisible character \(U\+200D\)/],
      ["a = \x071", "a = 1", /control character \(U\+0007\)/],
      ["lives—; a = –1 × 2; f(…b)", "lives--; a = -1 * 2; f(...b)", /long dash/],
      ["\u3000a", " a", /full-width space/],
    ]
  ) {
    assert.equal(repaired(typed), meant);
    assert.match(find(typed)[0].message, words);
    assert.doesNotMatch(find(typed)[0].message, /\p{C}/u);
  }
});

Deno.test("strings, comments, patterns and names in other scripts are the author's", () => {
  for (
    const text of [
      `f("“a”\u00a0", 'it’s', \`‘b’\`, /[“”]/); // “c”\n/* ‘d’\u00a0*/`,
      'f("（\x1b[0m\u200b", !/，/.test(a), b! / 2); // ；\x07',
      "\ufeffconst 分数 = 1, می\u200cخواهم = 2, é = 3;",
      "const map = `\n~~~\n> import\n~~~`;\n/*\n```ts\nx\n```\n*/",
    ]
  ) assert.deepEqual(find(text), [], text);
});

Deno.test("syntax that the sandbox lacks is marked, and what only looks like it is not", () => {
  for (
    const [source, marked, words] of [
      ["export namespace A.B { export function f() {} }", "namespace A", /namespace/],
      ["class A { @bound go() {} }", "@bound", /decorators/],
      ["class A { static accessor #b = 1 }", "accessor ", /accessor/],
      ["{ await using a = f(); }", "using", /Write "const"/],
    ]
  ) {
    const [{ from, to, message }, ...others] = find(source);
    assert.deepEqual([source.slice(from, to), others], [marked, []]);
    assert.match(message, words);
  }
  assert.equal(
    repaired('namespace Boost { export const power = 1.2; export const as = "a"; }'),
    'const Boost = { power: 1.2, as: "a", };',
  );
  assert.equal(find("namespace A { export const a = 1; export const b = a; }")[0].fix, undefined);
  for (
    const source of [
      "namespace A { export type B = { class: 1 }; export interface C {} }",
      "declare namespace A { const b: number }",
      "let using = 1, accessor = 2, namespace; for (using of a) accessor in b; // @see",
    ]
  ) assert.deepEqual(find(source), [], source);
});

Deno.test("a colour that cannot be read is a warning on its string, wherever it is given", () => {
  for (
    const source of [
      'pen.rect(0, f(1, 2), 1, 1, "dangr");',
      'pen.layer("hud").opacity(1).circle(0, 0, 1, hit === "yes" ? "dangr" : "ink");',
      'pen.text("words", 0, 0, { align: "left", colour: "dangr" });',
      'const colour = "dangr"; pen.text("words", 0, 0, { colour });',
      'const ALL = ["red", "dangr"] as const; pen.tint(ALL[n % 2]);',
      'const look = { title: "x", bad: "dangr" }; pen.entity(e, look.bad);',
      'const palette = { a: "dangr" }; defineSprite({ name: "x", palette, pixels: "a" });',
      'defineMap({ size: 1, tiles: { "#": { look: "dangr" } }, rows: "#" });',
      'defineParticles({ colours: ["ink", "dangr"] });',
    ]
  ) {
    const [{ message, severity }, ...others] = find(source);
    assert.match(message, /^"dangr" is not a colour.* Did you mean "danger"\?$/, source);
    assert.deepEqual([severity, others], ["warning", []], source);
    assert.equal(repaired(source), source.replace("dangr", "danger"));
  }
  assert.deepEqual(find('chart.rect(0, 0, 1, 1, "x"); pen.tint(""); pen.tint(`#${a}`);'), []);
  assert.deepEqual(find('skin({ palette: { lava: "red" } }); pen.tint("lava");'), []);
  assert.match(repaired('skin({ palette: { sky: "danger" } })'), /sky: "#de3f4b"/);
});

Deno.test("a colour's advice fits its mistake", () => {
  const advice = (colour) => find(`pen.tint("${colour}")`)[0]?.message;
  for (const fine of ["#f00", "Red", "red ", "rgb(255 0 0)", "oklch(63% 0.26 29)", "transparent"]) {
    assert.equal(advice(fine), undefined);
  }
  for (
    const [colour, words] of Object.entries({
      "ff0000": /mean "#ff0000"/,
      "0xff0000": /mean "#ff0000"/,
      "light blue": /mean "lightblue"/,
      "Danger": /mean "danger"/,
      "rgb（1，2，3）": /mean "rgb\(1,2,3\)"/,
      "rgb(1, 2, 3": /mean "rgb\(1, 2, 3\)"/,
      "#ff000": /3, 4, 6 or 8 digits/,
      "currentColor": /only in a web page/,
      "color-mix(in srgb, red, blue)": /only in a web page/,
      "rgb(from red r g b)": /only in a web page/,
      "hsl(calc(1 + 2) 50% 50%)": /only in a web page/,
      "r\x1bed": /"r\\u001bed"/,
    })
  ) assert.match(advice(colour), words);
});

Deno.test("a chat's message in a file is one error, whose fix keeps just the code", () => {
  const source = "It's here：\n```ts\nexport default {};\n```\nHave fun!";
  assert.equal(find(source).length, 1);
  assert.equal(repaired(source), "export default {};\n");
});

Deno.test("none of our plugins has a mistake, and none of our source is taken for a message", () => {
  for (const top of ["plugins", "core", "site"]) {
    const files = readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((each) => each.endsWith(".ts"))) {
      const source = readFileSync(join(ROOT, top, file), "utf8");
      if (top === "plugins") assert.deepEqual(find(source), [], file);
      assert.deepEqual(findBlocks(source), [], file);
    }
  }
});
