/** A scripted run for each example that changes the runner. */
import assert from "node:assert/strict";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { cactusSmall, cactusTall } from "../../../plugins/runner/art-cacti.ts";
import { createScene } from "../parallax/scene.ts";
import { DUCK, emptyCourse, invincible, JUMP, near, steady, track } from "../runner/track.ts";

const FIRE = 4;
const load = (...names) => Promise.all(names.map(loadPlugin));

function until(played, done) {
  while (!done()) {
    assert.ok(!played.run.over && played.run.tick < 6000, "it never happened");
    played.step();
  }
}

/** Holds jump until the dino lands, letting go for one tick at each of `again`. */
function leap({ step, player, height }, ...again) {
  let [peak, ticks] = [0, 0];
  do {
    step(again.includes(ticks++) ? 0 : JUMP);
    peak = Math.max(peak, height());
  } while (!player.grounded);
  step(0, 12);
  return { peak, ticks };
}

Deno.test("double-jump gives one more jump in the air, and another after each landing", async () => {
  const played = track({ mods: [emptyCourse, ...await load("double-jump")] });
  near(leap(played).peak, 128, 1);
  const double = leap(played, 22);
  near(double.peak, 256, 2);
  assert.deepEqual(leap(played, 22, 45), double);
});

Deno.test("moon-gravity makes a jump higher, and nearly twice as long", async () => {
  const earth = leap(track({ mods: [emptyCourse] }));
  const moon = leap(track({ mods: [emptyCourse, ...await load("moon-gravity")] }));
  near(moon.peak / earth.peak, 1.4, 0.05);
  near(moon.ticks / earth.ticks, 1.85, 0.05);
});

Deno.test("a well-timed jump collects a whole arc of coins, at 10 points each", async () => {
  const played = track({ mods: await load("coins") });
  const { state, run } = played;
  const toPeak = state.tuning.jumpVelocity / state.tuning.gravity;
  until(played, () => state.obstacles[0]?.x < 90 + state.speed * toPeak);
  leap(played);
  assert.deepEqual([run.states().coins.collected, state.bonus, run.over], [5, 50, false]);
});

Deno.test("coin-magnet brings in coins that a dino on the ground would miss", async () => {
  const bonus = async (...names) => {
    const { step, state } = track({ mods: [invincible, ...await load(...names)] });
    step(0, 240);
    return state.bonus;
  };
  assert.equal(await bonus("coins"), 0);
  assert.ok(await bonus("coins", "coin-magnet") >= 20);
});

Deno.test("the shield survives exactly one hit", async () => {
  const { run, step } = track({ mods: await load("shield") });
  assert.equal(run.states().shield.charges, 1);
  const events = step(0, 600).filter((name) => name === "Hit" || name === "Crashed");
  assert.deepEqual(events, ["Hit", "Hit", "Crashed"]);
  assert.equal(run.states().shield.charges, 0);
});

Deno.test("a meteor falls, lands with 0.4 s to spare, and hits a dino that waits", async () => {
  for (const speed of [320, 900]) {
    const played = track({ mods: [invincible, ...await load("meteors")], tuning: steady(speed) });
    const { state, run } = played;
    const find = () => state.obstacles.find(({ kind, x }) => kind === "meteor" && x < 960);
    until(played, find);
    const meteor = find();
    assert.ok(meteor.y + meteor.h < state.groundY - 150);
    until(played, () => meteor.y + meteor.h >= state.groundY);
    const landed = run.tick;
    until(played, () => meteor.hit);
    assert.ok(run.tick - landed >= 24, `${run.tick - landed} ticks at ${speed}`);
  }
});

Deno.test("a fireball burns one obstacle, and the next must wait for breath", async () => {
  const { run, step, place, state } = track({ mods: [emptyCourse, ...await load("fireball")] });
  assert.equal(run.plan.actions.fire.touch ?? "button", "button");
  place({ x: 400, h: 40 });
  const second = place({ x: 800, h: 40 });
  for (const _ of [1, 2]) {
    step(FIRE);
    step(0, 40);
  }
  assert.deepEqual([state.obstacles, state.bonus], [[second], 25]);
  state.obstacles.length = 0;
  step(0, 110);
  step(FIRE);
  assert.equal(run.states().fireball.fireballs.length, 1);
});

Deno.test("darkness hides the distance and leaves the dino lit", async () => {
  const pixels = (mods) => {
    const shot = createScene({ mods });
    shot.step(0, 30);
    shot.draw();
    const picture = shot.pixels();
    return (x, y) => [...picture.slice((y * 844 + x) * 4).slice(0, 3)];
  };
  const [day, night] = [pixels([]), pixels(await load("darkness"))];
  assert.deepEqual(night(90, 295), day(90, 295));
  for (const [x, y] of [[600, 200], [5, 5], [840, 385]]) {
    assert.deepEqual(night(x, y), [0x2e, 0x23, 0x50]);
  }
});

Deno.test("slow-motion slows time only while an obstacle is close", async () => {
  const mods = [emptyCourse, invincible, ...await load("slow-motion")];
  const { run, step, place } = track({ mods });
  place({ x: 300, w: 40 });
  const paces = [10, 28, 40].map((ticks) => {
    const frame = createFrame();
    step(0, ticks);
    run.draw(plainView(844, 390), frame);
    return frame.timeScale;
  });
  [1, 0.35, 1].forEach((pace, index) => near(paces[index], pace));
});

Deno.test("snow-day replaces both cacti with sprites of the same size", async () => {
  const [{ adds: [{ value: skin }] }] = await load("snow-day");
  const outline = ({ name, w, h }) => ({ name, w, h });
  assert.deepEqual(skin.sprites.map(outline), [cactusSmall, cactusTall].map(outline));
});

Deno.test("a ledge takes the dino over a tall cactus, where it ducks and jumps twice", async () => {
  const played = track({ mods: [invincible, ...await load("floor", "ledge", "double-jump")] });
  const { run, player, step, height } = played;
  until(played, () => run.states().floor.ledges[0]?.x < 200);
  leap(played);
  assert.deepEqual([height(), player.grounded], [80, true]);
  step(DUCK);
  assert.deepEqual([height(), player.ducking], [80, true]);
  near(leap(played, 22).peak, 80 + 256, 2);
});
