import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner from "dino/runner";
import { planRun } from "../../../core/setup.ts";
import { playPresses } from "../../../site/cli/run/presses.ts";
import { simulate } from "../../../site/cli/run/simulation.ts";
import { startRun } from "../../../core/run.ts";
import { launchNatively } from "../../../site/session/mod.ts";
import { assertRefused, dino } from "./process.ts";

async function sim(...args) {
  const { code, stdout, stderr } = await dino("sim", ...args);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  return stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
}

async function simulated(plugin, { ticks = 3, trace = false, presses = [], touch = [] } = {}) {
  const [lines, notices] = [[], []];
  const setup = { plugins: [runner, definePlugin({ name: "mod", ...plugin })], seed: 1 };
  const start = (watchers) => launchNatively(startRun, () => setup, watchers);
  const code = await simulate({
    start,
    input: playPresses({ press: presses, touch }, planRun(setup)),
    ticks,
    trace,
  }, {
    printLine: (line) => lines.push(JSON.parse(line)),
    printNotice: (line) => notices.push(line),
  });
  return { code, lines, notices };
}

Deno.test("an idle run ends in game over, with seed 1 unless told", async () => {
  const lines = await sim();
  assert.deepEqual(Object.keys(lines[0]), ["tick", "phase", "score", "hash"]);
  assert.equal(lines[0].phase, "over");
  assert.deepEqual(await sim("--seed", "1", "--game", "runner", "--plugin", "runner"), lines);
  assert.notEqual((await sim("--seed", "2"))[0].hash, lines[0].hash);
});

Deno.test("--bot lasts until --ticks", async () => {
  const [{ tick, phase }] = await sim("--bot", "--ticks", "2000");
  assert.deepEqual([tick, phase], [2000, "running"]);
});

Deno.test("--trace prints each tick from 1, and a press lands on its tick", async () => {
  const lines = await sim("--trace", "--ticks", "3", "--press", "2:jump:0");
  assert.deepEqual(
    lines.slice(0, -1).map((
      { tick, state, events },
    ) => [tick, state.runner.player.grounded, events]),
    [[1, true, []], [2, false, ["Jumped"]], [3, false, []]],
  );
});

Deno.test("a press is held for its ticks, and a tap counts once", async () => {
  const update = (game) => ["jump", "duck"].forEach((a) => game.input.held(a) && game.log(a));
  const presses = ["6:jump:0", "2:jump:0", "2:duck:3"];
  const { lines } = await simulated({ update }, { ticks: 9, presses });
  assert.deepEqual(
    lines.slice(0, -1).map(({ tick, log }) => `${tick} ${log}`),
    ["2 jump", "2 duck", "3 duck", "4 duck", "6 jump"],
  );
});

Deno.test("init logs at tick 0, typed arrays are arrays, and the result comes last", async () => {
  const { lines } = await simulated({
    state: () => ({ cells: Uint8Array.of(1, 2) }),
    init: (game) => game.log("up"),
    shutdown: (game) => game.log("down"),
  }, { ticks: 1, trace: true });
  assert.deepEqual(lines[0], { tick: 0, plugin: "mod", log: "up" });
  assert.deepEqual(lines[1].state.mod, { cells: [1, 2] });
  assert.deepEqual([lines[2].log, lines[3].phase], ["down", "running"]);
});

Deno.test("a rule's fault is exit 1, and a cosmetic one is only a notice", async () => {
  function update() {
    throw new Error("Oops.");
  }
  for (const [cosmetic, exit, tick] of [[false, 1, 1], [true, 0, 3]]) {
    const { code, lines, notices } = await simulated({ cosmetic, update });
    assert.deepEqual([code, lines.at(-1).tick, notices.length], [exit, tick, 1]);
    assert.match(notices[0], /"mod" failed in update at tick 1 \(sim.test.ts:\d+\): Oops/);
  }
});

Deno.test("each mistake gets one line and exit 2", async () => {
  await assertRefused(["sim", "--game", "runer"], /no game "runer". Did you mean "runner"/);
  await assertRefused(["sim", "--plugin", "runer"], /no plugin "runer". Did you mean "runner"/);
  await assertRefused(["sim", "--press", "1:jmup:1"], /no action "jmup". Did you mean "jump"/);
  await assertRefused(["sim", "--bot", "--press", "1:jump:1"], /--bot and --press/);
  await assertRefused(["sim", "--without", "runner"], /it is the game/);
  await assertRefused(["sim", "--ticks", "1.5"], /--ticks takes a whole number/);
  for (const press of ["1:jump", "0:jump:1", "x:jump:1", "1:jump:-1"]) {
    assert.throws(
      () => playPresses({ press: [press], touch: [] }, { actions: { jump: {} } }),
      /--press takes/,
    );
  }
});

Deno.test("--plugin brings what it requires, unless that is left out or another game", async () => {
  const names = async (...args) =>
    Object.keys((await sim("--ticks", "1", "--trace", ...args))[0].state);
  assert.ok((await names("--plugin", "coin-magnet")).includes("coins"));
  assert.ok(!(await names("--without", "pterodactyls")).includes("pterodactyls"));
  await assertRefused(["sim", "--plugin", "coin-magnet", "--without", "coins"], /requires "coins"/);
  await assertRefused(["sim", "--plugin", "coins", "--game", "pong"], /this run's game is "pong"/);
  await assertRefused(["sim", "--plugin", "coins", "--without", "coins"], /both --plugin and/);
  await assertRefused(["sim", "--without", "coin"], /Did you mean "coins"/);
});

Deno.test("--touch holds the pointer, and touches that meet are one drag", async () => {
  const update = ({ input: { pointerStart, pointerEnd }, log }) =>
    void (pointerEnd && log(pointerStart.x, pointerEnd.x, pointerEnd.y));
  const touch = ["2:10,-20:0", "5:30,40:2", "7:90,40:1"];
  const { lines } = await simulated({ pointer: true, update }, { ticks: 9, touch });
  assert.deepEqual(lines.slice(0, -1).map(({ tick, log }) => [tick, log]), [
    [3, "10 10 -20"],
    [8, "30 90 40"],
  ]);
});

Deno.test("a --touch that cannot be played says why", async () => {
  const mistakes = {
    "1:2:3": /TICK:X,Y:TICKS_HELD/,
    "0:1,2:3": /The TICK of --touch/,
    "1:a,2:3": /The X of --touch/,
    "1:1,2.5:3": /The Y of --touch/,
    "1:1,2:-3": /The TICKS_HELD of --touch/,
  };
  for (const [text, message] of Object.entries(mistakes)) {
    await assert.rejects(simulated({}, { touch: [text] }), message);
  }
  await assertRefused(["sim", "--bot", "--touch", "1:1,1:1"], /--bot and --touch/);
  assert.match((await dino("sim", "--touch", "1:1,1:1")).stderr, /declares "pointer: true"/);
});

Deno.test("the last line has what plugins add to the game-over card", async () => {
  const { lines } = await simulated({ update: (game) => game.end(), resultLine: () => "3 coins" });
  assert.deepEqual(lines.at(-1).lines, ["3 coins"]);
});
