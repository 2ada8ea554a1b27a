import assert from "node:assert/strict";
import { draw, guest, sandboxTest } from "./harness.ts";

const LEAK = "state.trail.push(new Float64Array(40000));";
const nested = (wrap) =>
  `state() { let o = {}; for (let i = 0; i < 400; i++) o = ${wrap}; return { o }; }`;
const DEEP = nested("{ o }");
const LEAKING = `state: () => ({ trail: [] }), update(game, state) { ${LEAK} }`;
const tooLarge = (part) =>
  new RegExp(`^Its state is [\\d.]+ MB, and may be 8 MB; the largest part is state\\.${part}\\.`);

const STATES = {
  "deep objects": [DEEP, /^Its state is too deep: it nests at least 401 levels/],
  "deep lists": [nested("[o]"), /^Its state is too deep/],
  "a leak": [LEAKING, tooLarge("trail")],
  "a leak in draw": [
    `state: () => ({ trail: [] }), draw(game, state) { ${LEAK} }`,
    tooLarge("trail"),
  ],
  "a large item that sampling misses": [
    `state: () => ({ list: Array(100).fill(0) }),
      update({ tick }, { list }) { if (tick === 3) list[1] = new Uint8Array(9e6); }`,
    tooLarge("list"),
  ],
};

const TOO_LARGE = {
  "a typed array": "new Uint8Array(9e6)",
  "a string": '"x".repeat(9e6)',
  "a list": "Array(1.1e6).fill(0)",
  "a wide object": '{ ...Array.from({ length: 200 }, () => "x".repeat(45000)) }',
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
      await play(33);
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

sandboxTest("a state that starts too large is refused at once, by name", async (sandbox) => {
  for (const value of Object.values(TOO_LARGE)) {
    const owner = guest("owner", `state: () => ({ score: 0, tiles: ${value} })`);
    await assert.rejects(start(sandbox, [owner, bystander("b")]), ({ fault }) => {
      assert.equal(fault.plugin, "owner");
      assert.match(fault.message, tooLarge("tiles"));
      return true;
    });
  }
});

sandboxTest("a state is not refused on an estimate", async (sandbox) => {
  const body = "state: () => ({ list: [new Uint8Array(1e6), ...Array(999).fill(0)] })";
  const { run, faults, play } = await start(sandbox, [guest("owner", body)]);
  await play(2);
  assert.deepEqual([(await run.summary()).over, faults], [false, []]);
});

for (const what of ["deep objects", "a leak"]) {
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

sandboxTest("a leak that passes the limit keeps the score that was earned", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [guest("owner", LEAKING)]);
  await play(33);
  assert.match(faults[0].message, tooLarge("trail"));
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
  const { run, faults } = await start(sandbox, [
    guest("deep", DEEP),
    guest("other", nested("[[o]]")),
  ]);
  assert.ok((await run.summary()).over);
  assert.deepEqual(faults.map(({ plugin }) => plugin), ["other"]);
});

sandboxTest("a cosmetic leak is switched off, and the run goes on", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [
    guest("owner", `cosmetic: true, ${LEAKING}`),
  ]);
  await play(40);
  assert.deepEqual(faults.map(({ plugin, cosmetic }) => [plugin, cosmetic]), [["owner", true]]);
  const { tick, over } = await run.summary();
  assert.deepEqual({ tick, over }, { tick: 40, over: false });
});

sandboxTest("an endless loop beside a large state is still called a loop", async (sandbox) => {
  const { run, faults, play } = await start(sandbox, [
    guest("owner", `state: () => ({ tiles: new Uint8Array(4e6) }), update() { for (;;); }`),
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
