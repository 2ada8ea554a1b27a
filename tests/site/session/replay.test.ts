import assert from "node:assert/strict";
import { loadPlugin } from "../../../plugins/mod.ts";
import { mixOfReplay, modeOf, resolveMix } from "../../../site/session/mod.ts";
import { noSandbox, play } from "../../core/replay/replays.ts";
import { describing, manifest, namesIn } from "./mixes.ts";

const MISNAMED = { kind: "unreadable", message: /not the ones that it names/ };

async function replayOf(...names: string[]) {
  const plugins = await Promise.all(names.map(loadPlugin));
  return play({ plugins, seed: 3 }, 30, () => []).replay;
}

Deno.test("a replay's rules come back in its own order, with the usual sound and scenery", async () => {
  for (const names of [["runner"], ["runner", "shield", "pterodactyls", "crates", "physics"]]) {
    const replay = await replayOf(...names);
    const mix = await mixOfReplay(replay, noSandbox);
    assert.deepEqual(await namesIn(mix), ["parallax", "audio", "reskins", ...names]);
    assert.deepEqual(play(await resolveMix(mix), 30, () => []).replay, replay);
  }
});

Deno.test("a replay's mix has the mode that its tuning spells", async () => {
  for (const game of ["runner", "pong"]) {
    for (const mode of Object.keys((await loadPlugin(game)).presets)) {
      const { replay } = play({ ...await resolveMix({ game, mode }), seed: 1 }, 1, () => []);
      const mix = await mixOfReplay(replay, noSandbox);
      assert.equal(modeOf(mix, await loadPlugin(mix.game)), mode);
    }
  }
});

Deno.test("a replay is refused if it would play a rule that it does not list", async () => {
  const replay = await replayOf("runner", "coins", "coin-magnet");
  const [runner, coins, magnet] = replay.plugins;
  for (const plugins of [[runner, magnet], [coins, magnet], [runner, coins, coins]]) {
    await assert.rejects(mixOfReplay({ ...replay, plugins }, noSandbox), MISNAMED);
  }
});

Deno.test("a replay is refused if a guest is not what it is listed as", async () => {
  const replay = await replayOf("runner", "coins");
  const [coins, bank] = [manifest("coins"), manifest("bank", { imports: ["coins.ts"] })];
  const withGuest = (name: string) => ({
    ...replay,
    plugins: [...replay.plugins, { name, revision: 1, file: "bank.ts" }],
    guests: [coins.guest, bank.guest],
  });
  // In the first, an imported guest would take the place of the built-in coins.
  await assert.rejects(mixOfReplay(withGuest("bank"), describing(coins, bank)), MISNAMED);
  const alone = describing(coins, { ...bank, imports: [] });
  await assert.rejects(mixOfReplay(withGuest("shield"), alone), MISNAMED);
  assert.deepEqual((await mixOfReplay(withGuest("bank"), alone)).mods, ["runner", "coins", "bank"]);
});
