import assert from "node:assert/strict";
import { createBot, makeReplay } from "../../../core/replay/mod.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { describeGuests, launch, resolveMix, verifyReplay } from "../../../site/session/mod.ts";
import { createRecorder } from "../../../site/session/recorder.ts";
import { noSandbox } from "../../core/replay/replays.ts";
import { guest, sandboxTest } from "../../core/sandbox/harness.ts";

const setup = { ...await resolveMix({ game: "runner", mods: ["coins"] }), seed: 5 };

async function step(run, ticks: number, inputAt = (tick: number) => [tick % 40 < 9 ? 1 : 0]) {
  for (let tick = 1; tick <= ticks; tick++) run.step(inputAt(tick));
  return await run.summary();
}

async function withGuest(sandbox, body: string) {
  const { all } = await describeGuests([guest("mod", body)], [], () => sandbox);
  return { ...await resolveMix({ game: "runner", mods: ["mod"], guests: all }), seed: 5 };
}

Deno.test("the recorder keeps only changes of input, by their tick", () => {
  const recorder = createRecorder();
  for (const input of [[], [0], [1], [1], [2], [0]]) assert.equal(recorder.add(input), input);
  assert.deepEqual(recorder.changes, [
    { tick: 3, input: [1] },
    { tick: 5, input: [2] },
    { tick: 6, input: [0] },
  ]);
});

sandboxTest(
  "a run plays, records and swaps cosmetics alike in the sandbox and out",
  async (box) => {
    const parallax = await loadPlugin("parallax");
    async function outcome(run) {
      await step(run, 50);
      run.swapCosmetics([parallax], []);
      const summary = await step(run, 20);
      const { state } = await run.inspect();
      run.close();
      return {
        summary,
        recording: run.recording(),
        plugins: Object.keys(state),
        plan: run.plan.game,
      };
    }
    const native = await outcome(await launch(setup, noSandbox));
    assert.deepEqual(await outcome(await launch(setup, () => box, { sandboxed: true })), native);
    assert.equal(native.summary.tick, 70);
    assert.ok(native.recording.length > 0 && !native.plugins.includes("parallax"));
  },
);

sandboxTest(
  "the bot can take over, and its recording verifies, in the sandbox and out",
  async (box) => {
    const summaries = [];
    for (const sandboxed of [false, true]) {
      const run = await launch(setup, () => box, { sandboxed });
      await step(run, 20);
      run.useBot(createBot);
      const summary = await step(run, 280, () => []);
      const replay = makeReplay({ setup, summary, recording: run.recording() });
      run.close();
      assert.deepEqual([summary.tick, summary.over], [300, false]);
      assert.deepEqual(await verifyReplay(replay, noSandbox), { earned: true, summary });
      summaries.push(summary);
    }
    assert.deepEqual(summaries[0], summaries[1]);
  },
);

sandboxTest(
  "a guest runs in the sandbox, and the press that failed it is recorded",
  async (box) => {
    const setup = await withGuest(box, 'update(game) { while (game.input.held("duck")); }');
    let fault;
    const run = await launch(setup, () => box, { onFault: (news) => fault = news });
    await step(run, 5, (tick) => [tick >= 4 ? 2 : 0]);
    run.close();
    assert.deepEqual([fault.plugin, fault.tick], ["mod", 4]);
    assert.deepEqual(run.recording(), [{ tick: 4, input: [2] }]);
  },
);
