import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  nameIn,
  toName,
  withCredit,
  withName,
} from "../../../../../site/app/state/drafts/naming.ts";
import { newDevice, openTab } from "../library/device.ts";

const ORIGINAL = `// definePlugin({ name: "comment" })
const skin = { name: "skin" };
export default definePlugin({
  adds: [{ name: "inner", author: "}" }],
  author: 'The \\'first\\' author',
  "name": \`coins\`, /* , name: "no" */
  title: "Coins"
});`;

/** JavaScript itself is the judge of what a source means. */
const evaluate = (source: string) =>
  new Function("definePlugin", source.replace(/^export default/m, "return"))((plugin) => plugin);

Deno.test("remixes get free names, drop the author, and gather credits", async () => {
  newDevice();
  const { drafts } = await openTab();
  const first = drafts.create(ORIGINAL, { remixOf: { name: "coins" } });
  const { source, name } = drafts.create(first.source, {
    remixOf: first,
    taken: ["coins-remix-2"],
  });
  assert.equal(name, "coins-remix-3");
  assert.deepEqual(evaluate(source), {
    adds: [{ name: "inner", author: "}" }],
    name,
    title: "Coins remix 3",
  });
  assert.deepEqual(source.split("\n", 2), [
    "// Remixed from coins-remix.",
    "// Remixed from coins by The 'first' author.",
  ]);
  await drafts.refresh();
});

Deno.test("a draft's name follows its source, and outlasts a broken one", async () => {
  newDevice();
  const { drafts } = await openTab();
  const { id } = drafts.create(ORIGINAL);
  assert.equal(drafts.save(id, 'definePlugin({ name: "gems", update( {').name, "gems");
  assert.equal(drafts.save(id, 'definePlugin({ name: "ge').name, "gems");
  await drafts.refresh();
});

Deno.test("a name that is computed, shorthand or missing is rewritten too", () => {
  for (const fields of ['name: ["a", "b"].join("-")', "name, revision: 2", ""]) {
    const source = withName(`export default definePlugin({ ${fields} });`, "mine");
    assert.deepEqual([evaluate(source).name, nameIn(source)], ["mine", "mine"]);
  }
});

Deno.test("no author or title can break out of its place", () => {
  const parts = ["\n", "\r", "\u2028", "\u2029", "*/", '"', "\\", "throw 1;", "definePlugin({"];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...parts) }), (text) => {
    const source = withCredit(withName(ORIGINAL, "mine", text), { name: text, author: text });
    const { title, author } = evaluate(source);
    assert.deepEqual([nameIn(source), title, author], ["mine", text, undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("a typed name keeps Latin letters that are more than a letter and an accent", () => {
  const names = {
    "Łukasz's game": "lukaszs-game",
    "Große Sprünge": "grosse-sprunge",
    "Ærø 2": "aero-2",
    "Đà Nẵng": "da-nang",
    "3 cœurs!": "coeurs",
    "跳": "",
    [`${"a".repeat(39)} b`]: "a".repeat(39),
  };
  for (const [typed, name] of Object.entries(names)) assert.equal(toName(typed), name);
});
