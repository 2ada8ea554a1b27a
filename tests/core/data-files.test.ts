import assert from "node:assert/strict";
import { groupFiles, isDataFile, withDataFiles } from "../../core/data-files.ts";
import { codeOf } from "../../core/guest.ts";

const plugin = (name, top = "") => ({
  file: `${name}.ts`,
  source: `${top}\nexport default definePlugin({ name: "${name}" });`,
});
const LEVELS = { file: "levels.ts", source: 'import "./art"; export const LEVELS = [];' };
const ART = { file: "art.ts", source: "export default defineSprite({ name: 'a' });" };

Deno.test("a file is data unless its default export may be a plugin", () => {
  for (
    const source of [
      "",
      "// export default definePlugin({})\nexport const knob = { default: 1 };",
      "export const make = (name) => definePlugin({ name });",
      'export default [{ name: "cave", init: 3 }];',
      'const all = [{ name: "cave", draw }]; export default all;',
      'export default { name: "cave", rows: `##` };',
      'import { defineMap } from "dino"; export default defineMap({});',
    ]
  ) assert.equal(isDataFile(source), true, source);
  for (
    const source of [
      plugin("a").source,
      'const a = definePlugin({ name: "a" }); export { a as default };',
      'export default { name: "a", update() {} };',
      'export default { name: "a" };',
      'export default { name: "a", title: "A", state: () => ({ rows: [] }) };',
      'export { default } from "./a.ts";',
      'import { make } from "./a.ts"; const b = make("b"); export default b;',
    ]
  ) assert.equal(isDataFile(source), false, source);
});

Deno.test("each guest takes the data files that it imports, directly or not, and no plugin", () => {
  const spare = { file: "spare.ts", source: "" };
  const a = plugin("a", 'import "./levels.ts"; import "./b.ts"; // import "./spare.ts";');
  const b = plugin("b", 'export * from "./art.ts";');
  assert.deepEqual(groupFiles([LEVELS, a, ART, b, spare]), [
    { ...a, files: [LEVELS, ART] },
    { ...b, files: [ART] },
    spare,
  ]);
});

Deno.test("a guest keeps its own data file over another of that name, until it stops importing it", () => {
  const guest = { ...plugin("a", 'import "./art.ts";'), files: [ART] };
  assert.deepEqual(groupFiles([guest], [{ ...ART, source: "" }]), [guest]);
  assert.deepEqual(withDataFiles({ ...guest, ...plugin("a") }), plugin("a"));
});

Deno.test("a guest's code is its source, and changes with its data files", () => {
  const guest = plugin("a");
  assert.equal(codeOf(guest), guest.source);
  assert.notEqual(codeOf({ ...guest, files: [ART] }), codeOf({ ...guest, files: [LEVELS] }));
});

Deno.test("too many copies of a large data file are refused", () => {
  const large = { file: "large.ts", source: `// ${"x".repeat(1_000_000)}` };
  const guests = Array.from({ length: 9 }, (_, n) => plugin(`p${n}`, 'import "./large.ts";'));
  assert.equal(groupFiles([large, ...guests.slice(2)]).length, 7);
  assert.throws(() => groupFiles([large, ...guests]), /own copy of its data files/);
});
