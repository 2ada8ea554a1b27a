import assert from "node:assert/strict";
import { createFrame, PAINT, SHAPE, SPRITE, STRIDE } from "../../../core/frame/frame.ts";
import { startRun } from "../../../core/run.ts";
import type { GuestError } from "../../../core/sandbox/mod.ts";
import { GAMES, loadPlugin, PLUGINS } from "../../../plugins/mod.ts";
import { draw, guest, play, sandboxTest, VIEW } from "./harness.ts";

for (const [game, names] of Object.entries(GAMES)) {
  sandboxTest(`${game} has the same hash and picture inside and outside`, async (sandbox) => {
    const outside = startRun({ plugins: await Promise.all(names.map(loadPlugin)), seed: 7 });
    const inside = await sandbox.start({ plugins: names, seed: 7 });
    for (let tick = 0; tick < 600; tick++) {
      for (const run of [inside, outside]) run.step([tick % 50 < 20 ? 1 : 0]);
    }
    assert.deepEqual(await inside.summary(), outside.summary());
    const expected = createFrame();
    outside.draw(VIEW, expected);
    const { commands, length } = await draw(inside);
    assert.deepEqual([...commands.slice(0, length)], [
      ...expected.commands.slice(0, expected.length),
    ]);
  });
}

sandboxTest("a guest can import each built-in plugin", async (sandbox) => {
  const names = Object.keys(PLUGINS);
  const top = names.map((name, i) => `import p${i} from "dino/${name}";`).join("");
  const body = `requires: [${names.map((_, i) => `p${i}`)}]`;
  const [{ requires }] = await sandbox.describe([guest("all", body, top)]);
  assert.deepEqual(requires!.map(({ name }) => name), names);
});

sandboxTest("a guest has no DOM, network, storage, file or clock", async (sandbox) => {
  const names = "window self document fetch XMLHttpRequest WebSocket localStorage indexedDB " +
    "Deno process require postMessage setTimeout navigator WebAssembly std os";
  const body =
    `init() { console.log("${names}".split(" ").filter((name) => name in globalThis)); }`;
  assert.deepEqual((await play(sandbox, [guest("curious", body)], 0)).logs, ["[]"]);
});

sandboxTest(
  "Math.random is the plugin's own stream, and Date follows the tick",
  async (sandbox) => {
    const logsOf = async (values: string) =>
      (await play(sandbox, [guest("dice", `update(game) { console.log(${values}); }`)], 3)).logs;
    assert.deepEqual(
      await logsOf("Math.random(), Date.now(), +new Date()"),
      await logsOf("game.random(), Math.floor(game.tick * 50 / 3), Math.floor(game.tick * 50 / 3)"),
    );
  },
);

sandboxTest("what guests share with the engine is frozen", async (sandbox) => {
  const targets = "[Math, Array.prototype, globalThis, runner, runner.tuning, game.input, pen]";
  const top = 'import runner from "dino/runner"; ' +
    'class Oops extends Error { constructor() { super(); this.name = "Oops"; } }';
  const body =
    `draw(game, _, pen) { game.log(${targets}.every(Object.isFrozen), new Oops().name) }`;
  assert.deepEqual((await play(sandbox, [guest("vandal", body, top)], 0)).logs, ["true Oops"]);
});

sandboxTest("a manifest has its imports, requirements, players and skins", async (sandbox) => {
  const duel = guest(
    "duel",
    `requires: [base], tuning: { mode: { default: "solo", choices: ["solo", "two"] } },
     players: ({ mode }) => mode === "two" ? 2 : 1, adds: [skin({ name: "mars" })]`,
    'import base from "./base.ts";',
  );
  const [manifest] = await sandbox.describe([duel], [guest("base"), guest("unused")]);
  assert.deepEqual(manifest.imports, ["base.ts"]);
  assert.equal(manifest.requires![0].name, "base");
  assert.deepEqual(["solo", "two"].map((mode) => manifest.players!({ mode })), [1, 2]);
  assert.deepEqual(manifest.adds, [{ slot: "skin", value: { name: "mars" } }]);
});

sandboxTest("a mistake in a file is told in plain words, with its line", async (sandbox) => {
  const mistakes = [
    [guest("a", "title: “Hi”"), /\(a\.ts:4\).*curly quotes/],
    [guest("a", "update( {"), /\(a\.ts:\d\): Syntax error/],
    [guest("a", "updat() {}"), /Did you mean "update"/],
    [guest("a", "title: 5"), /"title" is 5/],
    [guest("A b"), /"name".*lower-case words/],
    [guest("a", "", "nothing();"), /\(a\.ts:2\).*nothing/],
    [guest("a", "", 'import r from "dino/runer"; r;'), /\(a\.ts:2\).*Did you mean "dino\/runner"/],
    [guest("a", "", 'import { overlap } from "dino"; overlap;'), /\(a\.ts:2\).*mean "overlaps"/],
    [guest("a", "", 'import("dino");'), /import\(\)/],
    [{ file: "a.ts", source: "export const a = 1;" }, /no default export/],
  ] as const;
  for (const [broken, message] of mistakes) {
    await assert.rejects(sandbox.describe([guest("fine"), broken]), (error: GuestError) => {
      assert.match(error.message, message);
      return error.fault.plugin !== "fine";
    });
  }
});

sandboxTest("a guest may stand in for an example, but not for a game", async (sandbox) => {
  const { logs } = await play(sandbox, ["coins", guest("coins", "init() { console.log(1) }")], 0);
  assert.deepEqual(logs, ["1"]);
  await assert.rejects(play(sandbox, [guest("runner")]), /two plugins have that name/);
});

sandboxTest("a throw ends the run on its last good picture", async (sandbox) => {
  const broken = guest("broken", "update(game) { if (game.tick === 3) null.x; }");
  const { faults, frames, last } = await play(sandbox, [broken]);
  assert.deepEqual(faults.map(({ place, hook, tick }) => [place, hook, tick]), [
    ["broken.ts:4", "update", 3],
  ]);
  assert.ok(last.over && last.still && last.length > 0);
  assert.deepEqual(last.commands, frames[2].commands);
});

sandboxTest("a frame's numbers are bounded", async (sandbox) => {
  const body = "update(game) { game.scaleTime(1e9); }, " +
    "draw(_, __, pen) { pen.rect(NaN, 0, 1, 1); pen.rect(0, 0, Infinity, 1); }";
  const { last } = await play(sandbox, [guest("wild", body)], 1);
  assert.equal(last.timeScale, 4);
  assert.ok(last.commands.slice(0, last.length).every(Number.isFinite));
});

sandboxTest(
  "a cosmetic guest that never ends is left out, and the run goes on",
  async (sandbox) => {
    const hog = guest("hog", "cosmetic: true, update(game) { while (game.tick === 5); }");
    const talker = guest("talker", "update(game) { game.log(game.tick); }");
    const { run, faults, logs, frames, last } = await play(sandbox, [hog, talker]);
    const clean = await play(sandbox, [talker]);
    assert.deepEqual(faults.map(({ plugin, cosmetic }) => [plugin, cosmetic]), [["hog", true]]);
    assert.deepEqual([await run.summary(), logs], [await clean.run.summary(), clean.logs]);

    const spritesOf = (all: typeof frames, { commands, length }: typeof last) =>
      Array.from({ length: length / STRIDE }, (_, i) => i * STRIDE)
        .filter((at) => commands[at + SHAPE] === SPRITE)
        .map((at) => all.flatMap(({ assets }) => assets)[commands[at + PAINT]]);
    assert.deepEqual(spritesOf(frames, last), spritesOf(clean.frames, clean.last));
  },
);

sandboxTest("the bot plays inside", async (sandbox) => {
  const run = await sandbox.start({ plugins: ["runner", guest("idle")], seed: 1 });
  run.useBot();
  for (let tick = 0; tick < 900; tick++) run.step([]);
  assert.equal((await run.inspect()).tick, 900);
});

sandboxTest("the checks find state that is kept in a module", async (sandbox) => {
  const body = "state: () => ({ seen: 0 }), update(_, state) { state.seen = ++count; }";
  const plugins = ["runner", guest("leaky", body, "let count = 0;")];
  const { findings } = await sandbox.check({ plugins, seed: 1 });
  assert.deepEqual(findings.map(({ kind, plugin }) => [kind, plugin]), [["hidden-state", "leaky"]]);
});
