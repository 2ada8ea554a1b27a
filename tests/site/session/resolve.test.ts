import assert from "node:assert/strict";
import runner from "dino/runner";
import { skinsOf } from "../../../core/assets/mod.ts";
import { GAMES, PLUGINS } from "../../../plugins/mod.ts";
import { dropUnfitTuning, resolveMix, rulesKey, rulesOnly } from "../../../site/session/mod.ts";
import { manifest, namesIn, pluginsWith } from "./mixes.ts";

const knob = { default: 1, min: 0, max: 9 };
const golf = manifest("golf", {
  field: { w: 1, h: 1 },
  tuning: { wind: knob, slope: knob },
  presets: { calm: { tuning: {} }, gale: { tuning: { wind: 9, slope: 2 } } },
});

Deno.test("a game's plain mix is its usual plugins", async () => {
  for (const [game, usual] of Object.entries(GAMES)) {
    assert.deepEqual((await namesIn({ game })).sort(), [...usual].sort());
  }
});

Deno.test("each built-in plugin has a run to be in", async () => {
  for (const name of Object.keys(PLUGINS)) {
    assert.ok((await pluginsWith(name)).some((plugin) => plugin.name === name), name);
  }
});

Deno.test("mods follow the usual plugins, each after what it requires", async () => {
  const mix = { game: "runner", mods: ["coin-magnet", "shield"], without: ["pterodactyls"] };
  const usual = GAMES.runner.filter((name) => name !== "pterodactyls");
  assert.deepEqual(await namesIn(mix), [...usual, "coins", "coin-magnet", "shield"]);
});

Deno.test("a mix that cannot start says why", async () => {
  const orphan = manifest("orphan", { requires: [{ name: "parent" }] });
  for (
    const [mix, message] of [
      [{ game: "runer" }, /no game "runer". Did you mean "runner"/],
      [{ game: "constructor" }, /no game "constructor"/],
      [{ mods: ["coin"] }, /no plugin "coin". Did you mean "coins"/],
      [{ without: ["coin"] }, /no plugin "coin"/],
      [{ without: ["runner"] }, /it is the game/],
      [{ mods: ["coin-magnet"], without: ["coins"] }, /requires "coins", but that is left out/],
      [{ game: "pong", mods: ["coins"] }, /this run's game is "pong"/],
      [{ mods: ["pong"] }, /it is a game/],
      [{ mods: ["orphan"], guests: [orphan] }, /requires "parent", but no file has that/],
      [{ tuning: { runner: { gravity: -1 } } }, /gravity/],
    ]
  ) await assert.rejects(resolveMix({ game: "runner", ...mix }), { name: "MixError", message });
});

Deno.test("the mix's own tuning lies over its mode's, and an unknown mode is the first", async () => {
  const tuningIn = async (mix) =>
    (await resolveMix({ game: "golf", guests: [golf], ...mix })).tuning.golf;
  const tuning = { golf: { wind: 3 } };
  assert.deepEqual(await tuningIn({ mode: "gale", tuning }), { wind: 3, slope: 2 });
  assert.deepEqual(await tuningIn({ mode: "toString" }), {});
});

Deno.test("a skin brings its own plugin, unless that is left out", async () => {
  const skins = skinsOf(await pluginsWith());
  const { name: skin, plugin } = skins.find(({ plugin }) => plugin);
  assert.ok((await namesIn({ game: "runner", skin })).includes(plugin));
  assert.ok(!(await namesIn({ game: "runner", skin, without: [plugin] })).includes(plugin));
  assert.equal((await resolveMix({ game: "runner", skin: "gone" })).skin, undefined);
});

Deno.test("a guest that is off, or only cosmetic, can still be imported", async () => {
  const [off, look] = [manifest("off"), manifest("look", { cosmetic: true })];
  const setup = await resolveMix({ game: "runner", mods: ["look"], guests: [off, look] });
  assert.deepEqual(setup.library, [off.guest]);
  assert.deepEqual(rulesOnly({ ...setup, seed: 1 }).library, [off.guest, look.guest]);
});

Deno.test("tuning that a plugin no longer takes is dropped, and the rest is kept", async () => {
  const tuning = { golf: { wind: 99, slope: 4, gone: 1 }, absent: { a: 1 } };
  const mix = await dropUnfitTuning({ game: "golf", guests: [golf], tuning });
  assert.deepEqual(mix.tuning, { golf: { slope: 4 } });
});

Deno.test("only what changes the rules changes the key of their record", async () => {
  const keyOf = async (mix) => rulesKey(await resolveMix({ game: "runner", ...mix }));
  const gravity = runner.tuning.gravity.default;
  const plain = await keyOf({});
  assert.equal(await keyOf({ without: ["audio"], tuning: { runner: { gravity } } }), plain);
  assert.equal(
    await keyOf({ mods: ["coins", "shield"] }),
    await keyOf({ mods: ["shield", "coins"] }),
  );

  const coins = manifest("coins");
  const edited = { ...coins, guest: { ...coins.guest, source: "// edited" } };
  const others = await Promise.all([
    { tuning: { runner: { gravity: gravity + 1 } } },
    ...[[], [coins], [edited]].map((guests) => ({ mods: ["coins"], guests })),
  ].map(keyOf));
  assert.equal(new Set([plain, ...others]).size, 5);
});
