import assert from "node:assert/strict";
import floor from "dino/floor";
import physics from "dino/physics";
import pterodactyls from "dino/pterodactyls";
import { createFrame, LAYER, LAYERS, STRIDE } from "../../../core/frame/frame.ts";
import { startRun } from "../../../core/run.ts";
import crates from "../../../plugins/examples/crates.ts";
import { resolveMix } from "../../../site/session/mod.ts";
import { guest, sandboxTest, VIEW } from "../../core/sandbox/harness.ts";
import { invincible, JUMP, PRESETS, presetTuning, survey, track } from "../runner/track.ts";

const mods = [physics, crates];

/** Runs through everything, until the first stack is smashed. */
function smash(seed = 1) {
  const played = track({ seed, mods: [invincible, ...mods] });
  const own = played.run.states().crates;
  while (!own.loose.length && played.run.tick < 1200) played.step();
  return { ...played, own, count: own.loose.length };
}

Deno.test("a smash pays 5 a crate, and leaves the world empty again", () => {
  const { run, state, step, count } = smash();
  assert.ok(count >= 3);
  assert.equal(state.bonus, 5 * count);
  assert.ok(step(0, 90).includes("ContactBegan"));
  assert.deepEqual(run.states().physics.world.bodies, []);
});

Deno.test("a jump at the right moment catches the star of any stack, once, for 25", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const prizes = [0, 6, 12, 18, 24, 30].map((wait) => {
      const { state, step, count } = smash(seed);
      step(0, wait);
      step(JUMP, 80);
      return state.bonus - 5 * count;
    });
    assert.equal(Math.max(...prizes), 25, `seed ${seed}`);
  }
});

Deno.test("no stack stands over a pit, and one beside a pit stays", () => {
  const { run, step } = track({ mods: [floor, invincible, ...mods] });
  const { crates: own, floor: { pits } } = run.states();
  while (!own.standing.length && run.tick < 1200) step();
  const [{ x }] = own.standing;
  pits.push({ id: 9001, x: x - 150, w: 100 });
  step();
  assert.ok(own.standing.length > 0);
  pits.push({ id: 9002, x: own.standing[0].x - 10, w: 44 });
  step();
  assert.deepEqual(own.standing, []);
});

Deno.test("crates leave the course as it was", () => {
  const course = (mods) =>
    survey({ seconds: 40, mods: [pterodactyls, ...mods] }).map(({ id: _, ...rest }) => rest);
  assert.deepEqual(course(mods), course([]));
});

Deno.test("a stack is reached 0.2 s or more clear of any obstacle, in each preset", () => {
  for (const preset of PRESETS) {
    const tuning = presetTuning(preset);
    const { run, state, step } = track({ tuning, mods: [pterodactyls, invincible, ...mods] });
    const own = run.states().crates;
    const met = new Set();
    while (run.tick < 5400) {
      step();
      for (const crate of own.standing.filter(({ x }) => x < 200)) {
        met.add(crate.id);
        for (const { x, w } of state.obstacles) {
          const seconds = Math.max(x - crate.x - crate.w, crate.x - x - w) / state.speed;
          assert.ok(seconds >= 0.2, `${preset}: ${seconds} s at tick ${run.tick}`);
        }
      }
    }
    assert.ok(met.size > 20, preset);
  }
});

Deno.test("all that crates draws is behind the obstacles", () => {
  const { run } = smash();
  const frame = createFrame();
  run.draw(VIEW, frame);
  const bare = track({ mods: [invincible] });
  const other = createFrame();
  bare.step(0, run.tick);
  bare.run.draw(VIEW, other);
  const inFront = ({ commands, length }) =>
    commands.slice(0, length)
      .filter((value, at) => at % STRIDE === LAYER && value >= LAYERS.indexOf("actors")).length;
  assert.ok(frame.length > other.length);
  assert.equal(inFront(frame), inFront(other));
});

sandboxTest("crates has the same hash in the sandbox, and passes dino check", async (sandbox) => {
  const file = "crates.ts";
  const source = Deno.readTextFileSync(
    new URL(`../../../plugins/examples/${file}`, import.meta.url),
  );
  const { plugins } = await resolveMix({ game: "runner", mods: ["crates"] });
  const names = plugins.map(({ name }) => name === "crates" ? { file, source } : name);
  const top = 'import { Hit } from "dino/runner";';
  const tough = guest("invincible", "init: (g) => g.on(Hit, (hit) => hit.cancelled = true)", top);
  const outside = startRun({ plugins: [...plugins, invincible], seed: 1 });
  const inside = await sandbox.start({ plugins: [...names, tough], seed: 1 });
  for (let tick = 0; tick < 1200; tick++) {
    for (const run of [inside, outside]) run.step([tick % 150 < 20 ? JUMP : 0]);
  }
  assert.ok(outside.states().runner.bonus > 0);
  assert.deepEqual(await inside.summary(), outside.summary());
  assert.deepEqual((await sandbox.check({ plugins: [...names, tough], seed: 1 })).findings, []);
});
