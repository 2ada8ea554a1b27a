import assert from "node:assert/strict";
import * as fc from "fast-check";
import dino from "dino/jointed-dino";
import ninja from "dino/jointed-ninja";
import pterodactyls from "dino/pterodactyls";
import runner, { redraws } from "dino/runner";
import * as F from "../../../core/frame/frame.ts";
import { describeFault } from "../../../core/kernel/mod.ts";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/snapshot.ts";
import { startRun } from "../../../core/run.ts";
import shield from "../../../plugins/examples/shield.ts";
import { DUCK, emptyCourse, JUMP, mod, near, steady, track, within } from "../runner/track.ts";

const PORTRAIT = F.plainView(390, 844);
const EPILOGUE_TICKS = 180;

/** What is drawn on the player's layer, by its centre. */
function drawn(run, view = PORTRAIT) {
  const frame = F.createFrame();
  run.draw(view, frame);
  const sprites = [];
  for (let at = 0; at < frame.length; at += F.STRIDE) {
    const [layer, x, y, w, h, angle] = [F.LAYER, F.X, F.Y, F.W, F.H, F.EXTRA]
      .map((field) => frame.commands[at + field]);
    if (F.LAYERS[layer] !== "player" || !frame.commands[at + F.OPACITY]) continue;
    sprites.push({ x: x + w / 2, y: y + h / 2, w, h, angle });
  }
  return { sprites, camera: frame.camera };
}

function staged(heroPlugin, speed, size = 1) {
  const resize = mod({
    init(game) {
      const { player, groundY } = game.use(runner);
      Object.assign(player, { w: 40 * size, h: 40 * size, y: groundY - 40 * size });
    },
  });
  const played = track({ tuning: steady(speed), mods: [emptyCourse, resize, heroPlugin] });
  played.step(0, 20);
  return { ...played, own: played.run.states()[heroPlugin.name] };
}

function crash({ run, place, step, player }, obstacle = { w: 28, h: 60 }, actions = 0) {
  place({ x: player.x + player.w + 60, ...obstacle });
  for (let tick = 0; tick < 60 && !run.over; tick++) step(actions);
  return run.over;
}

for (const heroPlugin of [dino, ninja]) {
  const { name } = heroPlugin;

  Deno.test(`${name} leaves the hash as it is, through a stumble and a crash`, () => {
    function hashes(seed, extra) {
      const plugins = [runner, pterodactyls, shield, ...extra];
      const run = startRun({ seed, plugins }, { onFault: (f) => assert.fail(describeFault(f)) });
      const found = [];
      while (!run.services.clock.epilogue || run.services.clock.epilogue < 30) {
        run.step([[0, JUMP, 0, DUCK][Math.floor(run.tick / 23) % 4]]);
        found.push(run.summary().hash);
      }
      assert.equal(run.states().shield.charges, 0);
      return found;
    }
    for (const seed of [1, 2]) assert.deepEqual(hashes(seed, [heroPlugin]), hashes(seed, []));
  });

  Deno.test(`${name}'s planted foot keeps pace with the ground, and raises dust`, () => {
    for (const [speed, size] of [[60, 1], [120, 2]]) {
      const { step, own, state } = staged(heroPlugin, speed, size);
      let steps = 0;
      for (let tick = 0; tick < 240; tick++) {
        step();
        if (!own.hero.events.includes("step")) continue;
        const { foot, farFoot } = own.hero.pose;
        const planted = foot.y > farFoot.y ? foot : farFoot;
        near(planted.vx, -speed, speed / 10);
        near(planted.y, state.groundY - 3 * size, size);
        assert.ok(own.dust.length > 0);
        steps++;
      }
      assert.ok(steps >= 3);
    }
  });

  Deno.test(`${name} ducks under the top of its hitbox`, () => {
    const { step, run, player } = staged(heroPlugin, 600);
    step(DUCK, 4);
    for (let tick = 0; tick < 20; tick++) {
      step(DUCK);
      const [head] = drawn(run).sprites.toSorted((a, b) => b.w * b.h - a.w * a.h);
      // Its outline may stand one pixel proud, as the sprite's does.
      within(head.y - head.h / 2, player.y - 2.5, player.y + 4);
    }
  });

  Deno.test(`${name} tumbles on screen, loses its hat and sits up, whatever it hits`, () => {
    const crashes = fc.record({
      speed: fc.integer({ min: 280, max: 1500 }),
      size: fc.constantFrom(0.5, 1, 1, 2),
      w: fc.integer({ min: 20, max: 90 }),
      h: fc.integer({ min: 10, max: 60 }),
      altitude: fc.constantFrom(0, 0, 16),
      actions: fc.constantFrom(0, JUMP, DUCK),
    });
    fc.assert(
      fc.property(crashes, ({ speed, size, actions, ...obstacle }) => {
        const played = staged(heroPlugin, speed, size);
        const { run, step, own, state } = played;
        fc.pre(crash(played, obstacle, actions));
        for (let tick = 0; tick < EPILOGUE_TICKS; tick += 6) {
          step(0, 6);
          const { camera } = drawn(run);
          const { x, y } = own.hero.pose.head;
          within(x, camera.x, camera.x + camera.w);
          within(y, camera.y, state.groundY);
        }
        const { head, torso, hat } = own.hero.pose;
        assert.deepEqual([own.hero.state, own.hero.overlay], ["dazed", null]);
        assert.ok(head.y < torso.y && torso.y > state.groundY - 10 * size);
        const lost = own.crash.world.bodies.find(({ id }) => id === own.crash.hat);
        assert.ok(Math.hypot(lost.x - hat.x, lost.y - hat.y) > 5);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
}

Deno.test("a cancelled hit is a stumble, which stays with the hitbox and passes", () => {
  const { step, place, run, player } = track({ mods: [emptyCourse, shield, dino] });
  const own = run.states()[dino.name];
  place({ x: 130 });
  let pitch = 0;
  for (let tick = 0; tick < 50; tick++) {
    step();
    pitch = Math.max(pitch, own.hero.pose.torso.angle);
    near(own.hero.pose.torso.x, player.x + player.w / 2, 10);
  }
  assert.ok(pitch > 0.6);
  assert.deepEqual([own.stumble, own.hero.overlay, own.hero.state], [null, null, "run"]);
});

Deno.test("it bites after passing an obstacle, and its legs run on as they would have", () => {
  const [fed, unfed] = [staged(dino, 320), staged(dino, 320)];
  fed.place({ x: 130, altitude: 100 });
  let gape = 0;
  for (let tick = 0; tick < 50; tick++) {
    for (const { step } of [fed, unfed]) step();
    const { jaw, head, foot } = fed.own.hero.pose;
    gape = Math.max(gape, jaw.angle - head.angle);
    assert.deepEqual(foot, unfed.own.hero.pose.foot);
  }
  assert.ok(gape > 0.5);
});

Deno.test("with reduced motion, a crash only sits it down", () => {
  const played = staged(dino, 900);
  crash(played);
  const turn = { calm: 0, usual: 0 };
  for (let tick = 0; tick < EPILOGUE_TICKS; tick += 5) {
    played.step(0, 5);
    for (const [who, reducedMotion] of [["calm", true], ["usual", false]]) {
      const { sprites } = drawn(played.run, { ...PORTRAIT, reducedMotion });
      const [head] = sprites.toSorted((a, b) => b.w * b.h - a.w * a.h);
      turn[who] = Math.max(turn[who], Math.abs(head.angle));
    }
  }
  assert.ok(turn.calm < 0.5 && turn.usual > 2, JSON.stringify(turn));
});

Deno.test("a tumble that is wound back plays the same again", () => {
  const played = staged(dino, 600);
  crash(played);
  played.step(0, 10);
  const snapshot = takeSnapshot(played.run);
  const later = () => (played.step(0, 70), drawn(played.run));
  const first = later();
  restoreSnapshot(played.run, snapshot);
  assert.deepEqual(later(), first);
});

Deno.test("it can join after the crash, and the sprite comes back when it leaves or fails", () => {
  const played = track({ mods: [emptyCourse] });
  const { run } = played;
  crash(played);
  const sprite = drawn(run);
  run.attach(dino);
  const { hero } = run.states()[dino.name];
  assert.equal(hero.state, "dazed");
  within(played.state.groundY - hero.pose.torso.y, 0, 8);
  assert.ok(drawn(run).sprites.length > 20);
  run.detach(dino.name);
  assert.deepEqual(drawn(run), sprite);

  run.attach(mod({ cosmetic: true, adds: [redraws("player")], draw: () => assert.fail() }));
  assert.deepEqual(drawn(run).sprites, []);
  assert.deepEqual(drawn(run), sprite);
});
