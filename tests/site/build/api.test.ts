import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import runner from "dino/runner";
import { linkApi } from "../../../site/manual/api.ts";
import { buildApiFiles } from "../../../site/build/api/mod.ts";
import { reachableFrom } from "../../../site/build/api/reference.ts";
import { importableModules } from "../../../site/build/modules.ts";
import { projectCopy, ROOT } from "../../scratch.ts";
import { promisesOf } from "./promises.ts";

const files = new Map(await buildApiFiles(ROOT));
const json = JSON.parse(files.get("api.json")!);
const api = linkApi(json);

Deno.test("each export, and each member of a named type, has a doc comment", () => {
  const missing = new Set();
  for (const [door, module] of api) {
    if (json.examples.includes(door)) continue;
    for (const shape of reachableFrom(module)) {
      // A type that is written in place is explained by the comment of what has it.
      if (shape !== module && !shape.name) continue;
      for (const { name, doc } of shape.members ?? []) {
        if (!doc) missing.add(`${shape.name ?? door}.${name}`);
      }
    }
  }
  assert.deepEqual([...missing], []);
});

Deno.test("nothing that was promised has gone or changed, and all that is new is promised", () => {
  const promised = readFileSync(join(ROOT, "tests/fixtures/api.txt"), "utf8").trim().split(/\r?\n/);
  const today = promisesOf(json);
  const broken = promised.filter((line) => !today.includes(line));
  assert.deepEqual(broken, [], `People's plugins rely on these:\n${broken.join("\n")}`);
  const added = today.filter((line) => !promised.includes(line));
  const advice = `Mark these @internal, or add them to api.txt for good:\n${added.join("\n")}`;
  assert.deepEqual(added, [], advice);
});

Deno.test("the model has just the values that each module really exports", async () => {
  for (const [door, { members }] of api) {
    const real = await import(`file://${join(ROOT, importableModules(ROOT).get(door))}`);
    const values = members.filter(({ kind }) => kind !== "type").map(({ name }) => name);
    assert.deepEqual(values.sort(), Object.keys(real).sort(), door);
  }
});

Deno.test("the reference has a row for each tuning key, with its default and range", () => {
  for (const [key, knob] of Object.entries(runner.tuning)) {
    const row = `| \`${key}\` | ${knob.default} | ${knob.min} to ${knob.max}`;
    assert.ok(files.get("reference.md")!.includes(row), row);
  }
});

Deno.test("an edited comment reaches the reference, and nothing else changes", async () => {
  using project = projectCopy();
  const reword = (text) => text.replaceAll("Fills a rectangle.", "Paints an oblong.");
  project.edit("core/frame/pen.ts", reword);
  const rebuilt = await buildApiFiles(project.path);
  assert.match(new Map(rebuilt).get("reference.md")!, /Paints an oblong/);
  assert.ok(rebuilt.every(([name, text]) => text === reword(files.get(name))));
});
