/** What must hold for each game in the catalogue, and each plugin that it lists. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Plugin } from "dino";
import { createFrame, plainView } from "../../core/frame/mod.ts";
import { describeFault } from "../../core/kernel/mod.ts";
import { type Run, startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";

const TICKS = 600;
const TICKS_PER_FRAME = 3;
const VIEW = plainView(844, 390);

interface Script {
  seed?: number;
  drawing?: boolean;
  beforeTick?(run: Run, tick: number): void;
}

/** Presses each action in turn. Any fault fails the test, a cosmetic plugin's too. */
function play(plugins: Plugin[], { seed = 1, drawing = true, beforeTick }: Script = {}) {
  const faults: string[] = [];
  const run = startRun({ seed, plugins }, { onFault: (f) => faults.push(describeFault(f)) });
  const actions = Object.keys(run.plan.actions).length;
  const frame = createFrame();
  const hashes = [];
  for (let tick = 0; tick < TICKS; tick++) {
    beforeTick?.(run, tick);
    run.step([tick % 30 < 15 ? 1 << Math.floor(tick / 30) % actions : 0]);
    if (tick % TICKS_PER_FRAME) continue;
    if (drawing) run.draw(VIEW, frame);
    hashes.push(run.summary().hash);
  }
  run.close();
  assert.deepEqual(faults, []);
  assert.ok(new Set(hashes).size > 1, "the game never moved");
  if (drawing) assert.ok(frame.length > 0, "the game drew nothing");
  return hashes;
}

/** Leaves out a plugin, and those that require it. */
function without(plugins: Plugin[], name: string): Plugin[] {
  const needs = (plugin: Plugin): boolean => plugin.name === name || !!plugin.requires?.some(needs);
  return plugins.filter((plugin) => !needs(plugin));
}

for (const [game, names] of Object.entries(GAMES)) {
  const plugins = await Promise.all(names.map(loadPlugin));
  const rules = plugins.filter(({ cosmetic }) => !cosmetic);
  const bare = (seed = 1) => play(rules, { seed, drawing: false });

  const core = [plugins[0], ...plugins[0].requires ?? []];

  Deno.test(`${game} runs and draws with only what it requires`, () => void play(core));

  Deno.test(`${game} has the same hash with all its cosmetic plugins as with none`, () => {
    assert.deepEqual(play(plugins), bare());
  });

  for (const plugin of plugins.filter((plugin) => !core.includes(plugin))) {
    const others = without(plugins, plugin.name);
    Deno.test(`${game} runs and draws without ${plugin.name}`, () => void play(others));
    if (!plugin.cosmetic) continue;

    Deno.test(`${game} has the same hash whenever ${plugin.name} comes and goes`, () => {
      const moment = fc.integer({ min: 0, max: TICKS / 2 });
      fc.assert(
        fc.property(fc.nat(), moment, moment, (seed, from, stay) => {
          function beforeTick(run: Run, tick: number) {
            if (tick === from) run.attach(plugin);
            if (tick === from + stay) run.detach(plugin.name);
          }
          assert.deepEqual(play(others, { seed, beforeTick }), bare(seed));
        }),
        { seed: 1, numRuns: 6, examples: [[1, 0, TICKS], [1, TICKS, 0]] },
      );
    });
  }
}
