import assert from "node:assert/strict";
import { definePlugin } from "dino";
import * as fc from "fast-check";
import { POINTING } from "../../../core/kernel/input.ts";
import { makeReplay } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { mixOfReplay, resolveMix } from "../../../site/session/mod.ts";
import { catalogueOf, defaults, noSandbox, play, verify } from "../../core/replay/replays.ts";

const TOO_NEW = { kind: "too-new", message: /update the app/ };
const knob = (value: number) => ({ default: value, min: 0, max: 99 });

/** Its first release. Each tick with `tap` held earns `worth`. */
const counter = definePlugin({
  name: "counter",
  field: { w: 10, h: 10 },
  actions: { tap: {} },
  tuning: { worth: knob(2) },
  state: () => ({ score: 0 }),
  update(game, state) {
    if (game.input.held("tap")) state.score += state.tuning.worth;
  },
});
const tapping = (tick: number) => [tick % 10 < 5 ? 1 : 0];
const { replay: old } = play({ plugins: [counter], seed: 1 }, 100, tapping);

Deno.test("a replay of any two players' keys and pointers leads to the same hash", async () => {
  const plugins = await defaults("pong");
  const player = fc.tuple(fc.nat(3), fc.boolean(), fc.integer({ min: -50, max: 500 }), fc.nat(600))
    .map(([keys, down, x, y]) => down ? [keys | POINTING, x, y] : [keys, 0, 0]);
  const ticks = fc.array(fc.tuple(player, player), { minLength: 1, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), ticks, async (seed, inputs) => {
      const setup = { plugins, seed, tuning: { pong: { mode: "two-players" } } };
      const inputAt = (tick: number) => inputs[(tick >> 3) % inputs.length].flat();
      const { replay, summary } = play(setup, 400, inputAt);
      assert.deepEqual(await verify(replay), { earned: true, summary });
    }),
    { seed: 7, numRuns: 25 },
  );
});

Deno.test("a replay holds each rule plugin, its whole tuning, and inputs by name", async () => {
  const setup = {
    plugins: await defaults("runner"),
    seed: 5,
    tuning: { runner: { gravity: 1500 } },
  };
  const { replay } = play(setup, 20, (tick) => [tick >= 3 && tick < 9 ? 2 : 0]);
  assert.deepEqual(replay.plugins.map(({ name }) => name), ["runner", "pterodactyls"]);
  assert.deepEqual(Object.keys(replay.tuning.runner), Object.keys(setup.plugins[0].tuning));
  assert.equal(replay.tuning.runner.gravity, 1500);
  assert.deepEqual(replay.inputs, [{ actions: { duck: [3, 9] }, pointer: [] }]);
});

Deno.test("a replay keeps the guests that its rules import, and no others", () => {
  const [mod, needed, spare, look] = ["mod", "needed", "spare", "look"]
    .map((name) => ({ file: `${name}.ts`, source: name }));
  const plugins = [
    counter,
    { name: "mod", guest: mod, imports: ["needed.ts"] },
    { name: "look", guest: look, imports: ["spare.ts"], cosmetic: true },
  ];
  const played = { library: [needed, spare], recording: [], summary: { tick: 0, score: 0 } };
  assert.deepEqual(makeReplay({ ...played, setup: { plugins, seed: 1 } }).guests, [needed, mod]);
});

Deno.test("a false claim is told what its inputs really earn", async () => {
  const { earned, summary, reason } = await verify({ ...old, score: 101 }, catalogueOf(counter));
  assert.deepEqual([earned, summary.score], [false, 100]);
  assert.equal(reason, "It claims a score of 101, but its inputs earn 100.");

  const crash = play({ plugins: await defaults("runner"), seed: 1 }, 9999, () => []).replay;
  assert.ok((await verify(crash)).earned);
  assert.match((await verify({ ...crash, ticks: crash.ticks + 1 })).reason, /the run ends at tick/);
});

Deno.test("the replay of a failed run fails again, at the same tick", async () => {
  const brittle = definePlugin({
    name: "brittle",
    update(game) {
      if (game.input.pressed("tap") && game.tick > 25) throw new Error("Snap.");
    },
  });
  const { replay } = play({ plugins: [counter, brittle], seed: 1 }, 100, tapping);
  const { earned, fault } = await verify(replay, catalogueOf(counter, brittle));
  assert.deepEqual([earned, fault.plugin, fault.tick], [false, "brittle", 30]);
});

Deno.test("new state, defaults, tuning keys and actions leave an old replay valid", async () => {
  const later = {
    ...counter,
    actions: { wave: {}, tap: {} },
    tuning: { worth: knob(7), tint: knob(1) },
    state: () => ({ score: 0, waves: 0 }),
  };
  assert.ok((await verify(old, catalogueOf(later))).earned);
});

Deno.test("a later revision plays an old replay by the old path, and records which", async () => {
  const later = {
    ...counter,
    revision: 2,
    update(game, state) {
      counter.update(game, state);
      if (game.revision >= 2) state.score++;
    },
  };
  const { replay: recent } = play({ plugins: [later], seed: 1 }, 100, tapping);
  assert.deepEqual([recent.score, recent.plugins], [200, [{ name: "counter", revision: 2 }]]);
  for (const replay of [old, recent]) assert.ok((await verify(replay, catalogueOf(later))).earned);
  const mix = await mixOfReplay(old, noSandbox, catalogueOf(later));
  assert.deepEqual(play(await resolveMix(mix, catalogueOf(later)), 100, tapping).replay, old);

  await assert.rejects(verify(recent, catalogueOf(counter)), TOO_NEW);
  const setup = { plugins: [counter], seed: 1, revisions: { counter: 2 } };
  assert.throws(() => startRun(setup), /no revision 2/);
});

Deno.test("a plugin, tuning key or action from a newer app says so, and is never false", async () => {
  const changes = [
    { plugins: [...old.plugins, { name: "hoverboard", revision: 1 }] },
    { tuning: { counter: { worth: 2, tint: 1 } } },
    { inputs: [{ actions: { wave: [1] }, pointer: [] }] },
  ];
  for (const change of changes) {
    await assert.rejects(verify({ ...old, ...change }, catalogueOf(counter)), TOO_NEW);
  }
});

Deno.test("a replay whose setup cannot run, or is not the game it names, is unreadable", async () => {
  for (const change of [{ tuning: { counter: { worth: 100 } } }, { game: "pong" }]) {
    await assert.rejects(verify({ ...old, ...change }, catalogueOf(counter)), {
      kind: "unreadable",
    });
  }
});

Deno.test("a long verification reports progress, and lets a timer abort it", async () => {
  const controller = new AbortController();
  const fractions: number[] = [];
  function onProgress(fraction: number) {
    if (fractions.push(fraction) === 2) setTimeout(() => controller.abort());
  }
  const options = { signal: controller.signal, onProgress };
  // Deno can put a timer off for 64 messages, so the run must last well over 64 slices anywhere.
  const heavy = { ...counter, update: (game) => void Array.from({ length: 100 }, game.random) };
  await assert.rejects(verify({ ...old, ticks: 2_000_000 }, catalogueOf(heavy), options), {
    name: "AbortError",
  });
  assert.ok(0 < fractions[0] && fractions[0] < fractions[1] && fractions.at(-1) < 1);
});
