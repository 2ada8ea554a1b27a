import assert from "node:assert/strict";
import pterodactyls from "dino/pterodactyls";
import { planRun } from "../../../core/setup.ts";
import { GAMES, loadPlugin } from "../../../plugins/mod.ts";
import { makeLink, readLink } from "../../../site/formats/mod.ts";
import {
  describeGuests,
  type Mix,
  mixOfPayload,
  modeOf,
  payloadOfPlugins,
  payloadOfSetup,
  resolveMix,
} from "../../../site/session/mod.ts";
import { describing, manifest, namesIn, NO_GUESTS } from "./mixes.ts";

async function throughLink(mix: Mix): Promise<Mix> {
  const payload = readLink(makeLink(payloadOfSetup(await resolveMix(mix)), "https://example.org/"));
  const guests = await describeGuests(payload.guests, [], describing(...mix.guests ?? []));
  return mixOfPayload(payload, guests);
}

/** The rules in their order, their whole tuning, and the seed. */
async function rulesOf(mix: Mix) {
  const setup = await resolveMix(mix);
  return [Object.entries(planRun({ ...setup, seed: 0 }).tuning), setup.seed];
}

const open = (...guests) => mixOfPayload({ guests: [] }, { named: guests, all: guests });

Deno.test("each mode of each game comes back from its link", async () => {
  for (const game of Object.keys(GAMES)) {
    const modes = Object.keys((await loadPlugin(game)).presets ?? {});
    for (const mode of modes.length ? modes : [undefined]) {
      const opened = await throughLink({ game, mode });
      assert.deepEqual([opened.game, modeOf(opened, await loadPlugin(game))], [game, mode]);
      assert.deepEqual(await rulesOf(opened), await rulesOf({ game, mode }));
    }
  }
});

Deno.test("mods, guests, tuning and the seed come back from a link", async () => {
  const golf = manifest("golf", { field: { w: 1, h: 1 } });
  const bank = manifest("bank", { requires: [manifest("purse")], imports: ["purse.ts"] });
  for (
    const mix of [
      { game: "runner", mods: ["shield", "coin-magnet", "crates"], seed: 0 },
      { game: "runner", without: ["pterodactyls"], tuning: { runner: { gravity: 1500 } } },
      { game: "runner", mods: ["bank"], guests: [manifest("purse"), bank] },
      { game: "golf", guests: [golf] },
    ]
  ) assert.deepEqual(await rulesOf(await throughLink(mix)), await rulesOf(mix));
});

Deno.test("a link leaves the usual sound and scenery on", async () => {
  const opened = await throughLink({ game: "runner", without: ["audio", "parallax"] });
  assert.deepEqual(await namesIn(opened), GAMES.runner);
});

Deno.test("plugins that name no game get the one they require, or are, or the usual", async () => {
  const mod = manifest("mod", { requires: [await loadPlugin("multi-ball")] });
  assert.equal((await open(mod)).game, "pong");
  assert.equal((await open(manifest("golf", { field: { w: 1, h: 1 } }))).game, "golf");
  assert.equal((await open(manifest("any"))).game, "runner");
  assert.equal((await mixOfPayload({ guests: [] }, NO_GUESTS, "pong")).game, "pong");
});

Deno.test("a usual plugin that a link omits is still on if something requires it", async () => {
  const named = [manifest("nest", { requires: [pterodactyls] })];
  const mix = await mixOfPayload({ guests: [], builtIn: ["runner"] }, { named, all: named });
  assert.ok((await namesIn(mix)).includes("pterodactyls"));
});

Deno.test("a link that needs what is not here asks for an update", async () => {
  for (const payload of [{ game: "hoverboard" }, { builtIn: ["runner", "hoverboard"] }]) {
    await assert.rejects(mixOfPayload({ guests: [], ...payload }, NO_GUESTS), {
      name: "MixError",
      message: /needs "hoverboard".*Update/,
    });
  }
});

Deno.test("a plugin is shared with what it imports, and nothing else", () => {
  const [purse, bank] = [manifest("purse"), manifest("bank", { imports: ["purse.ts"] })];
  assert.deepEqual(payloadOfPlugins([bank], [manifest("spare"), bank, purse]), {
    guests: [purse.guest, bank.guest],
  });
});
