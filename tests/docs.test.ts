/** Each `ts` block of the manual is a whole plugin, which must compile and play. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "dino";
import { createFrame, plainView } from "../core/frame/mod.ts";
import { describeFault } from "../core/kernel/mod.ts";
import { startRun } from "../core/run.ts";
import { GAMES, loadPlugin } from "../plugins/mod.ts";
import { ROOT, scratch } from "./scratch.ts";
import { typeCheck } from "./type-check.ts";

const TICKS = 400;

const pages = ["", "site/docs"].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".md")).map((name) => {
    return { name, text: readFileSync(join(ROOT, folder, name), "utf8") };
  })
);
const examples = pages.flatMap(({ name, text }) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(({ 1: source, index }) => {
    return { source, file: `${name}-line-${text.slice(0, index).split("\n").length}.ts` };
  })
);

/** The example and all that it requires, among the default plugins of its game. */
async function pluginsFor(example: Plugin): Promise<Plugin[]> {
  const needed = new Set([example]);
  for (const { requires = [] } of needed) requires.forEach((plugin) => needed.add(plugin));
  const game = [...needed].find(({ field }) => field)?.name ?? Object.keys(GAMES)[0];
  const defaults = await Promise.all((GAMES[game] ?? []).map(loadPlugin));
  return [...new Set([...defaults, ...needed])];
}

Deno.test("each example in the manual compiles", async () => {
  assert.ok(examples.length > 0);
  using folder = scratch();
  for (const { file, source } of examples) folder.write(file, source);
  const { success, errors } = await typeCheck(
    ...examples.map(({ file }) => join(folder.path, file)),
  );
  assert.ok(success, errors);
});

for (const { file, source } of examples) {
  Deno.test(`the example ${file} plays and draws with no fault`, async () => {
    using folder = scratch();
    folder.write(file, source);
    const { default: example } = await import(pathToFileURL(join(folder.path, file)).href);
    const faults: string[] = [];
    const run = startRun({ seed: 1, plugins: await pluginsFor(example) }, {
      onFault: (fault) => faults.push(describeFault(fault)),
    });
    const actions = Object.keys(run.plan.actions).length;
    const frame = createFrame();
    for (let tick = 0; tick < TICKS; tick++) {
      run.draw(plainView(390, 844), frame);
      // A press of each action in turn.
      run.step([tick % 20 < 10 ? 1 << Math.floor(tick / 20) % actions : 0]);
    }
    run.close();
    assert.deepEqual(faults, []);
  });
}
