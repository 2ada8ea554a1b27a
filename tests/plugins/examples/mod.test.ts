/** What must hold for all the examples. */
import assert from "node:assert/strict";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { EXAMPLES, GAMES, loadPlugin } from "../../../plugins/mod.ts";
import { readExamples } from "../../examples.ts";
import { ROOT } from "../../scratch.ts";

const examples = await Promise.all(EXAMPLES.map(loadPlugin));

Deno.test("each example is in the catalogue under its file's name, and describes itself", () => {
  const files = readExamples(ROOT).map(({ file }) => file);
  assert.deepEqual(EXAMPLES.map((name) => `${name}.ts`).sort(), files.sort());
  assert.deepEqual(examples.map(({ name }) => name), EXAMPLES);
  assert.deepEqual(examples.filter(({ title, description }) => !title || !description), []);
});

const defaults = await Promise.all(GAMES.runner.map(loadPlugin));
const rules = examples.filter(({ requires, cosmetic }) =>
  !cosmetic && requires?.[0] === defaults[0]
);
const lineUps = rules.map((mod) => [mod.name, [...mod.requires, mod]]);

for (
  const [name, mods] of [...lineUps, [
    "all the runner's examples",
    lineUps.flatMap(([, mods]) => mods),
  ]]
) {
  Deno.test(`the bot gets from the start to top speed with ${name}`, () => {
    const plugins = [...new Set([...defaults.filter(({ cosmetic }) => !cosmetic), ...mods])];
    const setup = { seed: 1, plugins, tuning: { runner: { speedUpPerScore: 0.4 } } };
    const [run, bot] = [startRun(setup), createBot(setup)];
    while (!run.over && run.tick < 1800) run.step(bot.sample(run.tick + 1));
    assert.deepEqual([run.over, run.states().runner.speed], [false, 900]);
  });
}
