/** What must hold for Dino Quest's mods together. */
import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { Rewarded } from "dino/quest";
import runner, { Fell, Hit } from "dino/runner";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { describeFault } from "../../../core/kernel/mod.ts";
import { createStream, nextRandom } from "../../../core/kernel/random.ts";
import { startRun } from "../../../core/run.ts";
import { savesOf } from "../../../core/saves.ts";
import { EXAMPLES, loadPlugin, QUEST_MODS } from "../../../plugins/mod.ts";
import { readRemixableSources } from "../../../site/build/sources.ts";
import { guestsOfDraft } from "../../../site/app/state/drafts/files.ts";
import { nameOfMix } from "../../../site/app/ui/mix-words.ts";
import { mashButtons } from "../../../site/checks/inside/inputs.ts";
import { loadPayload } from "../../../site/checks/mod.ts";
import { makeLink, makeReplayLink, readLink, readReplayLink } from "../../../site/formats/mod.ts";
import {
  forSandbox,
  gameOf,
  mixOfPayload,
  mixOfReplay,
  QUEST_MIX,
  questProjectIn,
  resolveMix,
} from "../../../site/session/mod.ts";
import { noSandbox, play, verify } from "../../core/replay/replays.ts";
import { guest, sandboxTest } from "../../core/sandbox/harness.ts";
import { ROOT } from "../../scratch.ts";

const ORDERS = 8;
const TICKS = 900;
const TICKS_PER_FRAME = 30;
const EARLY_BOSS = { bosses: { firstBoss: 5 } };
/** In a shop, these buy something and then leave. */
const hopping = (tick: number) => [tick % 45 < 15 ? 1 : 0];

const unhurt = definePlugin({
  name: "unhurt",
  requires: [runner],
  init(game) {
    game.on(Hit, (hit) => hit.cancelled = true);
    game.on(Fell, (fall) => fall.cancelled = true);
  },
});

Deno.test("Dino Quest's mods are in the catalogue under their own names", async () => {
  const mods = await Promise.all(QUEST_MODS.map(loadPlugin));
  assert.deepEqual(mods.map(({ name }) => name), QUEST_MODS);
});

Deno.test("the four stack with each other and with the examples, in any order", async () => {
  const examples = (await Promise.all(EXAMPLES.map(loadPlugin)))
    .filter((example) => gameOf([example]) === "runner").map(({ name }) => name);
  const all = [...QUEST_MODS, ...examples];
  for (let seed = 0; seed < ORDERS; seed++) {
    const stream = createStream(seed, "order");
    const ranks = new Map(all.map((name) => [name, nextRandom(stream)]));
    // Each second list is cut short, so that the mods also meet with some of the others missing.
    const mods = all.toSorted((a, b) => ranks.get(a) - ranks.get(b))
      .slice(0, seed % 2 ? all.length / 2 : all.length);
    const { plugins } = await resolveMix({ game: "runner", mods });
    const tuning = mods.includes("bosses") ? EARLY_BOSS : {};
    const run = startRun({ seed, plugins: [...plugins, unhurt], tuning }, {
      onFault: (fault) => assert.fail(`${mods}: ${describeFault(fault)}`),
    });
    const [masher, frame] = [mashButtons(run.plan, seed), createFrame()];
    while (!run.over && run.tick < TICKS) {
      run.step(masher.sample(run.tick, 0));
      if (run.tick % TICKS_PER_FRAME === 0) run.draw(plainView(390, 844), frame);
    }
    const { score, player } = run.states().runner;
    assert.ok(run.tick === TICKS && score > 0 && Number.isFinite(player.y), `${mods}`);
  }
});

/** The saves of someone who has played once, and been paid well. */
async function earnSaves() {
  const patron = definePlugin({
    name: "patron",
    update: (game) => void (game.tick === 100 && game.emit(Rewarded, { coins: 900 })),
  });
  const { plugins } = await resolveMix(QUEST_MIX);
  const run = startRun({ seed: 1, plugins: [...plugins, patron] });
  while (!run.over) run.step(hopping(run.tick));
  return savesOf(run);
}

sandboxTest("a replay verifies with its saves, in the sandbox and out", async (sandbox) => {
  const saves = await earnSaves();
  assert.deepEqual(Object.keys(saves).sort(), ["missions", "upgrades"]);
  const setup = { ...await resolveMix({ ...QUEST_MIX, saves }), seed: 2 };
  const { replay, summary } = play(setup, TICKS, hopping);
  assert.ok(summary.score > 0);
  const sent = readReplayLink(makeReplayLink(replay, ""));
  assert.deepEqual(sent.saves, saves);
  assert.deepEqual(await verify(sent), { earned: true, summary });
  const inside = await sandbox.start(
    forSandbox({ ...await resolveMix(await mixOfReplay(sent, noSandbox)), seed: 2 }),
  );
  for (let tick = 1; tick <= sent.ticks; tick++) inside.step(hopping(tick));
  assert.deepEqual(await inside.summary(), summary);
  assert.notDeepEqual((await verify({ ...sent, saves: undefined })).summary, summary);
});

sandboxTest(
  "a remix of the whole goes as a link, and plays as Dino Quest does",
  async (sandbox) => {
    const [main, ...mods] = guestsOfDraft(questProjectIn(readRemixableSources(ROOT)));
    const link = makeLink({ guests: [...mods, main] }, "");
    const { setup, guests } = await loadPayload(sandbox, readLink(link));
    assert.deepEqual(guests.map(({ name }) => name).sort(), [...QUEST_MODS, "dino-quest"].sort());
    const mix = await mixOfPayload({ guests: [] }, { named: guests, all: guests });
    assert.equal(nameOfMix({ kind: "own", mix }, setup), "Dino Quest");
    const inside = await sandbox.start(forSandbox({ ...setup, seed: 2 }), {
      onFault: (fault) => assert.fail(describeFault(fault)),
    });
    const { summary } = play({ ...await resolveMix(QUEST_MIX), seed: 2 }, TICKS, hopping);
    for (let tick = 1; tick <= summary.tick; tick++) inside.step(hopping(tick));
    const { score, over } = await inside.summary();
    assert.deepEqual([score, over], [summary.score, summary.over]);
  },
);

sandboxTest("a guest stands in for the part of Dino Quest that has its name", async (sandbox) => {
  for (const name of [...QUEST_MODS, "quest"]) {
    const logs = [];
    const own = guest(name, 'init(game) { game.log("own"); }');
    const run = await sandbox.start({
      plugins: ["runner", "floor", ...QUEST_MIX.mods, own],
      seed: 1,
    }, {
      onLog: ({ log }) => logs.push(log),
    });
    await run.summary();
    assert.deepEqual(logs, ["own"], name);
    run.close();
  }
});
