import assert from "node:assert/strict";
import { plainView } from "../../../../../core/frame/frame.ts";
import type { Input } from "../../../../../core/kernel/input.ts";
import type { Sandbox } from "../../../../../core/sandbox/mod.ts";
import * as builtIn from "../../../../../plugins/mod.ts";
import { createCatalogue } from "../../../../../site/app/catalogue.ts";
import { shoot, type Take } from "../../../../site/app/screens/workshop/preview/take.ts";
import { guest, sandboxTest } from "../../../../core/sandbox/harness.ts";

function takeOf(
  sandbox: Sandbox,
  draft = guest("trial"),
  inputs: readonly Input[] = [],
  last?: Take,
) {
  const company = {
    catalogue: (own?) => createCatalogue(builtIn, own ? [own] : []),
    importable: new Map([["friend", guest("friend")]]),
    usual: { game: "runner", skin: "" },
  };
  const studio = { sandbox, company, view: plainView(374, 220) };
  return shoot(studio, { guest: draft, chosen: {}, seed: 1, inputs }, last);
}

sandboxTest("the bot takes over in mid-run, and its inputs lead to the same state", async (box) => {
  const first = await takeOf(box, undefined, Array(31).fill([]));
  first.run.useBot();
  for (let tick = 31; tick < 500; tick++) first.run.step([]);
  const reached = await first.run.summary();
  assert.deepEqual([reached.tick, reached.over], [500, false]);
  const second = await takeOf(box, undefined, first.run.played, first);
  assert.deepEqual(await second.run.summary(), reached);
});

sandboxTest("an edit that requires other plugins gets them, and their game", async (box) => {
  const first = await takeOf(box);
  const imports = 'import pong from "dino/pong"; import friend from "./friend.ts";';
  const second = await takeOf(box, guest("trial", "requires: [pong, friend],", imports), [], first);
  assert.deepEqual([first.run.plan.game, second.run.plan.game], ["runner", "pong"]);
  assert.deepEqual(second.run.manifests.map(({ name }) => name), ["friend", "trial"]);
});
