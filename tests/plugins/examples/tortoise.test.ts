import assert from "node:assert/strict";
import { cos, sin } from "dino";
import animation from "dino/animation";
import physics from "dino/physics";
import { startRun } from "../../../core/run.ts";
import tortoise from "../../../plugins/examples/tortoise.ts";

function begin(seed = 1) {
  const run = startRun({ seed, plugins: [tortoise, physics, animation] });
  const { tortoise: state, animation: { animators: [walker] } } = run.states();
  function wait(ticks, held = 0) {
    for (let i = 0; i < ticks; i++) run.step([held]);
    assert.ifError(run.fault);
  }
  function spit(heldTicks) {
    wait(heldTicks, 1);
    wait(1);
    return state.eggs.at(-1);
  }
  /** Leaves one piece of this kind on the course, and nothing else. */
  function only(kind, place) {
    state.nextX = 1e4;
    state.pieces.splice(0, Infinity, { id: 999, kind, pegX: place.x, loose: false, ...place });
    return state.pieces[0];
  }
  return { run, state, walker, wait, spit, only };
}

/** Where a leg meets the ground. */
const footOf = ({ x, y, angle }) => ({ x: x - 13 * sin(angle), y: y + 13 * cos(angle) });

Deno.test("the tortoise walks on planted feet", () => {
  const { walker, wait } = begin();
  wait(1);
  const [from, foot] = [walker.x, footOf(walker.pose.front).x];
  for (let tick = 0; tick < 11; tick++) {
    wait(1);
    assert.ok(Math.abs(footOf(walker.pose.front).x - foot) < 1, `it slips at tick ${tick}`);
  }
  assert.ok(walker.x - from > 12);
});

Deno.test("a wall holds the tortoise, feet and all, until it is knocked away", () => {
  const { state, walker, wait, spit } = begin();
  const [crate] = state.pieces;
  const wall = crate.x;
  wait(300);
  const stance = () => [walker.x, state.score, footOf(walker.pose.front), footOf(walker.pose.back)];
  const held = stance();
  for (let tick = 0; tick < 120; tick++) {
    wait(1);
    assert.deepEqual([walker.state, ...stance()], ["wait", ...held]);
  }
  assert.ok(Math.abs(walker.x + 46 - wall) < 0.5, `its nose is at ${walker.x + 46}, not ${wall}`);
  assert.ok(Math.abs(crate.x - wall) < 0.5, "it has pushed the crate");

  for (let egg = 0; egg < 2; egg++) {
    spit(1);
    wait(60);
  }
  assert.ok(crate.loose && walker.x > wall - 20);
});

Deno.test("the tortoise's time runs out after 25 s, and eggs earn more time and a score", () => {
  const idle = begin();
  idle.wait(1600);
  assert.deepEqual([idle.run.over, Math.round(idle.run.tick / 60)], [true, 25]);

  const { run, state, walker, wait, spit } = begin();
  const gaits = new Set();
  for (let egg = 0; !run.over && egg < 300; egg++) {
    spit([5, 40, 22, 62, 12][egg % 5]);
    wait(25);
    gaits.add(walker.state);
  }
  assert.ok(run.over && run.tick > 30 * 60, `it lasted ${run.tick} ticks`);
  assert.ok(state.score > 10 * idle.state.score, `it scored ${state.score}`);
  assert.ok(gaits.has("run") && gaits.has("walk"));
});

Deno.test("an egg bounces off a thin gate, from any distance", () => {
  for (let x = 60; x < 160; x += 7) {
    const { wait, spit, only } = begin();
    const gate = only("|", { x, y: 179, w: 4, h: 81 });
    const egg = spit(3);
    wait(20);
    assert.deepEqual([egg.x < x, egg.vx < 0, gate.loose], [true, true, false], `at ${x}`);
  }
});

Deno.test("a tortoise that is held at a gate can always reach its bomb", () => {
  for (let delay = 0; delay < 200; delay += 40) {
    const { state, walker, wait, spit } = begin();
    // The third stop of each course is a gate.
    state.pieces.length = 0;
    Object.assign(state, { stops: 2, last: 1, nextX: 50 });
    wait(120 + delay);
    const gate = state.pieces.find(({ kind }) => kind === "|");
    assert.equal(walker.state, "wait");
    for (let egg = 0; egg < 2 && !gate.loose; egg++) {
      spit(66);
      wait(30);
    }
    assert.ok(gate.loose, `after ${delay} ticks`);
  }
});

Deno.test("steam lifts an egg, which comes out hot", () => {
  const [clear, steamed] = [2000, 80].map((x) => {
    const { wait, spit, only } = begin();
    only("~", { x, y: 20, w: 36, h: 240 });
    const egg = spit(10);
    wait(14);
    return egg;
  });
  assert.deepEqual([clear.hot, steamed.hot, steamed.x], [false, true, clear.x]);
  assert.ok(steamed.vy < clear.vy - 50);
});
