import assert from "node:assert/strict";
import { draw, guest, sandboxTest } from "./harness.ts";

const LEAK = "for (let i = 0; i < 5000; i++) state.trail.push({ x: i, y: game.tick });";
const nested = (wrap) =>
  `state() { let o = {}; for (let i = 0; i < 400; i++) o = ${wrap}; return { o }; }`;
const LARGE = "state: () => ({ tiles: new Uint8Array(4e6) })";
const DEEP = nested("{ o }");
const LEAKING = `state: () => ({ trail: [] }), update(game, state) { ${LEAK} }`;

const STATES = {
  "a large typed array": [LARGE, /^Its state is too large: it holds about 4,000,000 values/],
  "a long string": ['state: () => ({ text: "x".repeat(8e6) })', /too large.* 8,000,000 values/],
  "a wide object": [
    `state: () => ({ wide: {} }), update({ tick }, { wide }) {
      if (tick < 40) for (let i = 0; i < 8000; i++) wide[tick + "/" + i] = i;
    }`,
    /^Its state (is too large|keeps growing)/,
  ],
  "deep objects": [DEEP, /^Its state is too deep: it nests at least 401 levels/],
  "deep lists": [nested("[o]"), /^Its state is too deep/],
  "a leak": [LEAKING, /^Its state keeps growing: by tick \d+ it held about [\d,]+ values/],
  "a leak in draw": [`state: () => ({ trail: [] }), draw(game, state) { ${LEAK} }`, /growing/],
};

const bystander = (name) => guest(name, "cosmetic: true, postUpdate() {}, draw() {}");

/** Starts the runner with these guests. */
async function start(sandbox, guests) {
  const faults = [];
  const run = await sandbox.start({ plugins: ["runner", ...guests], seed: 1 }, {
    onFault: (fault) => faults.push(fault),
  });
  async function play(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      run.step([]);
      await draw(run);
    }
  }
  return { run, faults, play };
}

async function countWorkers(work) {
  const Real = Worker;
  let count = 0;
  globalThis.Worker = class extends Real {
    constructor(...args) {
      super(...args);
      count++;
    }
  };
  await work().finally(() => globalThis.Worker = Real);
  return count;
}

for (const [what, [body, message]] of Object.entries(STATES)) {
  sandboxTest(`${what} ends the run once, and is blamed on its owner's state`, async (sandbox) => {
    const { run, faults, play } = await start(sandbox, [guest("owner", body), bystander("b")]);
    const workers = await countWorkers(async () => {
      await play(80);
      for (let asked = 0; asked < 3; asked++) {
        assert.ok((await run.summary()).over);
        await run.inspect();
      }
    });
    assert.deepEqual(faults.map(({ plugin }) => plugin), ["owner"]);
    assert.match(faults[0].message, message);
    assert.ok(workers <= 1, `${workers} workers`);
  });
}

for (const what of ["a large typed array", "deep objects", "a leak"]) {
  const [body, message] = STATES[what];
  const plugins = ["runner", guest("owner", body), bystander("b")];

  sandboxTest(`the checks blame ${what} on its owner's state`, async (sandbox) => {
    await assert.rejects(sandbox.check({ plugins, seed: 1 }), ({ fault }) => {
      assert.equal(fault.plugin, "owner");
      assert.match(fault.message, message);
      return true;
    });
  });

  sandboxTest(`${what} ends the bot's run once`, async (sandbox) => {
    const { run, faults, play } = await start(sandbox, plugins.slice(1));
    run.useBot();
    await play(5);
    assert.ok((await run.summary()).over);
    assert.deepEqual(faults.map(({ plugin }) => plugin), ["owner"]);
    assert.match(faults[0].message, message);
  });
}

sandboxTest("a leak that fills the memory keeps the score that was earned", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [guest("owner", LEAKING)]);
  await play(200);
  assert.match(faults[0].message, /keeps growing.*64 MB/);
  const { tick, score } = await run.summary();
  assert.equal(tick, faults[0].tick - 1);
  assert.ok(score > 0);
});

sandboxTest("a state that contains itself is named when it is inspected", async (sandbox) => {
  const body = "state() { const a = { b: {} }; a.b.a = a; return a; }";
  const { run, faults } = await start(sandbox, [guest("owner", body), bystander("b")]);
  await run.inspect();
  assert.deepEqual(faults.map(({ plugin }) => plugin), ["owner"]);
  assert.match(faults[0].message, /contains itself/);
});

sandboxTest("two bad states end the run once", async (sandbox) => {
  const { run, faults } = await start(sandbox, [guest("deep", DEEP), guest("large", LARGE)]);
  assert.ok((await run.summary()).over);
  assert.deepEqual(faults.map(({ plugin }) => plugin), ["deep"]);
});

sandboxTest("a cosmetic leak is switched off, and the run goes on", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [
    guest("owner", `cosmetic: true, ${LEAKING}`),
  ]);
  await play(170);
  assert.deepEqual(faults.map(({ plugin, cosmetic }) => [plugin, cosmetic]), [["owner", true]]);
  const { tick, over } = await run.summary();
  assert.deepEqual({ tick, over }, { tick: 170, over: false });
});

sandboxTest("an endless loop beside a large state is still called a loop", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [
    guest("owner", `${LARGE}, update() { for (;;); }`),
  ]);
  await play(1);
  assert.ok((await run.summary()).over);
  assert.equal(faults.length, 1);
  assert.match(faults[0].message, /loop that never ends/);
});

sandboxTest("a getter that exceeds in each summary is asked at most twice", async (sandbox) => {
  const body = "state: () => ({ get stuck() { for (;;); } })";
  const { run, faults } = await start(sandbox, [guest("owner", body)]);
  const workers = await countWorkers(async () => assert.ok((await run.summary()).over));
  assert.deepEqual([faults.length, workers], [1, 1]);
});
