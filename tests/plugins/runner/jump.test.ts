import assert from "node:assert/strict";
import { DUCK, emptyCourse, JUMP, near, track, within } from "./track.ts";

const open = () => track({ mods: [emptyCourse] });

/** The height after each tick, from take-off to landing. */
function flight(actionsAt, { step, height, player } = open()) {
  const heights = [];
  do {
    step(actionsAt(heights.length));
    heights.push(height());
  } while (!player.grounded);
  return heights;
}
const HELD = flight(() => JUMP);

Deno.test("the dino is 40 high and stands at x = 80 on a field of 960 by 360", () => {
  const { player, height, game } = open();
  assert.deepEqual([player.x, player.h, height(), game.field], [80, 40, 0, { w: 960, h: 360 }]);
});

Deno.test("a held jump follows the exact parabola, peaks at 128 and lasts 45 or 46 ticks", () => {
  near(Math.max(...HELD), 128, 1);
  within(HELD.length, 45, 46);
  HELD.forEach((height, index) => {
    const t = (index + 1) / 60;
    near(height, Math.max(0, 680 * t - 1800 * t * t / 2));
  });
});

Deno.test("an earlier release gives a lower jump, but never one below 101", () => {
  const peaks = HELD.map((_, last) => Math.max(...flight((tick) => tick <= last ? JUMP : 0)));
  within(peaks[0], 101, 103);
  peaks.slice(1).forEach((peak, index) => within(peak, peaks[index] - 0.1, 129));
  assert.ok(peaks.every((peak) => peak >= 101));
});

Deno.test("a press up to 0.12 s before landing jumps on landing, and an earlier one is lost", () => {
  for (let early = 0; early <= 12; early++) {
    const { step } = open();
    step(JUMP, HELD.length - early - 2);
    step();
    const events = [...step(JUMP), ...step(0, early + 1)];
    assert.deepEqual(events, early / 60 <= 0.12 ? ["Landed", "Jumped"] : ["Landed"], `${early}`);
  }
});

Deno.test("a press in mid-air does not jump again", () => {
  assert.deepEqual(flight((tick) => tick === 25 ? 0 : JUMP), HELD);
});

Deno.test("holding jump through the landing jumps only once", () => {
  const events = open().step(JUMP, 100).filter((name) => name !== "Spawned");
  assert.deepEqual(events, ["Jumped", "Landed"]);
});

Deno.test("duck lowers the dino to 24 on the ground, for as long as it is held", () => {
  const { step, player, height } = open();
  for (let tick = 0; tick < 180; tick++) {
    step(DUCK);
    assert.deepEqual([player.h, height()], [24, 0]);
  }
  step();
  assert.deepEqual([player.h, height()], [40, 0]);
});

Deno.test("duck in mid-air ends the rise, triples gravity and lands low", () => {
  const run = open();
  const heights = flight((tick) => tick < 10 ? JUMP : JUMP | DUCK, run);
  heights.slice(9).forEach((height, ticks) => {
    near(height, Math.max(0, HELD[9] - 3 * 1800 * (ticks / 60) ** 2 / 2));
  });
  assert.equal(run.player.h, 24);
});

Deno.test("a jump out of a duck is a full jump, even after a dive", () => {
  const run = open();
  flight((tick) => tick < 10 ? JUMP : DUCK, run);
  const heights = flight(() => JUMP | DUCK, run);
  assert.equal(heights.length, HELD.length);
  heights.forEach((height, tick) => near(height, HELD[tick]));
});
