import assert from "node:assert/strict";
import runner from "dino/runner";
import { DUCK, emptyCourse, JUMP, mod, near, track } from "./track.ts";

Deno.test("a mod's change to the tuning takes effect, and is kept", () => {
  const moon = mod({ init: (game) => void (game.use(runner).tuning.gravity = 900) });
  const { step, height } = track({ mods: [moon] });
  step(JUMP, 45);
  near(height(), 680 ** 2 / (2 * 900), 1);
});

Deno.test("a mod's giant dino stays giant through a duck and a jump", () => {
  const { step, player, height } = track({ mods: [emptyCourse] });
  Object.assign(player, { y: player.y - 40, w: 80, h: 80 });
  step(DUCK, 5);
  near(player.h, 48);
  step(JUMP, 60);
  assert.deepEqual([player.w, player.h, height()], [80, 80, 0]);
});

Deno.test("a mod can launch the dino by setting its speed", () => {
  const { step, player, height } = track();
  player.vy = -900;
  step(0, 30);
  near(height(), 225);
});

Deno.test("points that a mod writes to the score are kept, and speed the game up", () => {
  const { state, step } = track();
  state.score += 1000;
  step();
  near(state.score, 1000 + 370 / 600);
  near(state.speed, 370, 0.1);
});

Deno.test("a speed that a mod sets in preUpdate moves the ground and the obstacles", () => {
  const slow = mod({ preUpdate: (game) => void (game.use(runner).speed = 60) });
  const { state, step, place } = track({ mods: [slow] });
  const block = place({ x: 500 });
  step(0, 60);
  near(block.x, 440);
  near(state.scroll, 60);
});

Deno.test("ten restarts behave like ten first starts, whatever the run before did", () => {
  const play = () => {
    const { run, state, step } = track({ seed: 7 });
    const start = run.summary();
    const events = [...step(JUMP, 20), ...step(DUCK, 600)];
    const end = run.summary();
    state.tuning.gravity = state.player.h = state.bonus = 99;
    run.close();
    return { start, events, end };
  };
  const first = play();
  assert.ok(first.end.over);
  for (let restart = 0; restart < 10; restart++) assert.deepEqual(play(), first);
});
