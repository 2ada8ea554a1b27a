import assert from "node:assert/strict";
import { createFrame } from "../../core/frame/frame.ts";
import { startRun } from "../../core/run.ts";
import { course } from "./courses.ts";
import { createEyes } from "./eyes.ts";
import { createPerson } from "./person.ts";
import { hazards, liveEach, PHONE, shareThroughOpening } from "./survival.ts";

for (const style of ["holding", "tapping"]) {
  Deno.test(`${style}, the bot gets past ten obstacles in at least 80% of 400 runs`, () => {
    const share = shareThroughOpening(course("classic"), style);
    assert.ok(share >= 0.8, `It got past in ${share}.`);
  });
}

Deno.test("holding, the bot crashes more often in each band of speed than in the last", () => {
  const rates = hazards(liveEach(course("sprint"), "holding", 40));
  assert.equal(rates.length, 4);
  assert.ok(rates.every((rate, band) => !band || rate > rates[band - 1]), `${rates}`);
});

/** Shows the bot an empty desert, with one cactus put at `x` after tick 20. */
function firstPress(seed, x) {
  const run = startRun(course("classic")(1));
  const [person, frame] = [createPerson("holding", seed), createFrame()];
  const cactus = { id: 99, kind: "cactus-small", x, y: 260, w: 24, h: 40, hit: true };
  for (; run.tick < 120; run.step()) {
    if (run.tick === 20) run.states().runner.obstacles.push(cactus);
    run.draw(PHONE, frame);
    if (person(frame)[0]) return run.tick;
  }
}

Deno.test("the bot takes 250 ms to answer what springs up, and a tick to judge its speed", () => {
  assert.equal(firstPress(1, 200), 20 + 15 + 1);
});

Deno.test("the bot's presses scatter by 60 ms", () => {
  const pressesMs = Array.from({ length: 200 }, (_, seed) => firstPress(seed, 400) * 1000 / 60);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const sigmaMs = Math.sqrt(mean(pressesMs.map((ms) => ms ** 2)) - mean(pressesMs) ** 2);
  assert.ok(Math.abs(sigmaMs - 60) < 8, `${sigmaMs}`);
});

Deno.test("the bot sees nothing that is off the screen", () => {
  const run = startRun(course("classic")(1));
  const { obstacles } = run.states().runner;
  const [look, frame] = [createEyes(), createFrame()];
  do {
    run.step();
    run.draw(PHONE, frame);
  } while (!look(frame).things.length);
  const beyond = obstacles[0].x - frame.camera.x - frame.camera.w;
  assert.ok(beyond < 0 && beyond > -6, `${beyond}`);
});
