import assert from "node:assert/strict";
import { launchDraft } from "../../../../../site/app/screens/workshop/preview/draft-run.ts";
import { createCatalogue } from "../../../../../site/session/mod.ts";
import { guest, sandboxTest } from "../../../../core/sandbox/harness.ts";

function start(sandbox, draft = guest("trial"), last?, chosen = {}) {
  return launchDraft({
    guest: draft,
    chosen,
    seed: 1,
    botPlays: true,
    sandbox,
    catalogue: createCatalogue(),
    importable: [guest("friend")],
    usual: { game: "runner", skin: "" },
    onFault: assert.fail,
  }, last);
}

sandboxTest(
  "an edit that keeps its plugins costs one worker, even with a new name",
  async (box) => {
    const first = await start(box);
    let starts = 0;
    const onlyStarts = { start: (...args) => ++starts && box.start(...args) };
    const second = await start(onlyStarts, { ...guest("renamed"), file: "trial.ts" }, first);
    assert.deepEqual([starts, second.plugin.name], [1, "renamed"]);
  },
);

sandboxTest("an edit that requires other plugins gets them, and their game", async (box) => {
  const first = await start(box);
  const imports = 'import pong from "dino/pong"; import friend from "./friend.ts";';
  const second = await start(box, guest("trial", "requires: [pong, friend],", imports), first);
  assert.deepEqual([first.run.plan.game, second.run.plan.game], ["runner", "pong"]);
  assert.deepEqual(second.run.manifests.map(({ name }) => name), ["friend", "trial"]);
});

sandboxTest("a slider's value is dropped once an edit no longer accepts it", async (box) => {
  const upTo = (max) => guest("trial", `tuning: { lift: { default: 1, min: 0, max: ${max} } },`);
  const first = await start(box, upTo(9), undefined, { lift: 7 });
  const second = await start(box, upTo(5), first, { lift: 7 });
  assert.deepEqual([first.setup.tuning.trial, second.setup.tuning.trial], [{ lift: 7 }, undefined]);
});

sandboxTest("an edit cannot take a reserved name", async (box) => {
  const draft = { ...guest("physics"), file: "trial.ts" };
  await assert.rejects(start(box, draft, await start(box)), /belongs to a built-in plugin/);
});
