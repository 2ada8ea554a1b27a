import assert from "node:assert/strict";
import floor from "dino/floor";
import { Fell, floorBelow, SPAWN_X, Spawned } from "dino/runner";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { createScene } from "../parallax/scene.ts";
import {
  DUCK,
  emptyCourse,
  invincible,
  JUMP,
  mod,
  near,
  steady,
  track,
  within,
} from "../runner/track.ts";

const [runner, doubleJump, shield, meteors] = await Promise.all(
  ["runner", "double-jump", "shield", "meteors"].map(loadPlugin),
);

/** An empty course with these on it. A ledge is given by its `height` above the ground. */
function course({ ledges = [], pits = [], mods = [], speed = 320, start = track }) {
  const played = start({ mods: [emptyCourse, floor, ...mods], tuning: steady(speed) });
  const lists = played.run.states().floor;
  for (const { height, ...rest } of ledges) {
    played.game.spawn(lists.ledges, { y: 300 - height, ...rest });
  }
  for (const pit of pits) played.game.spawn(lists.pits, pit);
  function until(event, held = 0) {
    let peak = -Infinity;
    do {
      assert.ok(!played.run.over && played.run.tick < 3000, `${event} never came`);
      played.step(held);
      peak = Math.max(peak, played.height());
    } while (!played.run.events.includes(event));
    return peak;
  }
  return { ...played, ...lists, until };
}

function onLedge(mods = [], w = 1e6) {
  const played = course({ ledges: [{ x: 0, w, height: 80 }], mods });
  played.until("Landed", JUMP);
  played.step(0, 12);
  return played;
}

Deno.test("the dino runs under a ledge, jumps up through it, and lands on it once", () => {
  const { step, height, player } = course({ ledges: [{ x: 0, w: 1e6, height: 80 }] });
  step(0, 20);
  assert.equal(height(), 0);
  assert.deepEqual(step(JUMP, 90).filter((event) => event !== "Spawned"), ["Jumped", "Landed"]);
  assert.deepEqual([height(), player.grounded, player.vy], [80, true, 0]);
});

Deno.test("each move is the same from a ledge as from the ground", () => {
  const moves = {
    duck: [[DUCK, 5], [0, 5]],
    tap: [[JUMP, 1], [0, 60]],
    hold: [[JUMP, 60]],
    dive: [[JUMP, 12], [DUCK, 30]],
    double: [[JUMP, 20], [0, 1], [JUMP, 80], [0, 1], [JUMP, 20], [0, 1], [JUMP, 80]],
  };
  for (const [name, script] of Object.entries(moves)) {
    const [low, high] = [course({ mods: [doubleJump] }), onLedge([doubleJump])].map((played) => {
      const from = played.height();
      return script.flatMap(([held, ticks]) =>
        Array.from({ length: ticks }, () => {
          const events = played.step(held).filter((event) => event !== "Spawned");
          const { h, ducking, diving } = played.player;
          return [events, (played.height() - from).toFixed(4), h, ducking, diving];
        })
      );
    });
    assert.deepEqual(high, low, name);
  }
});

Deno.test("running off a ledge's end is a fall to the ground, and a tap at its end is not cut short", () => {
  const walker = onLedge([], 500);
  walker.until("Landed");
  assert.equal(walker.height(), 0);

  const { ledges: [ledge], step, until } = onLedge([], 500);
  while (ledge.x + ledge.w > 88) step();
  step(JUMP);
  near(until("Landed"), 80 + 101, 1);
});

Deno.test("a ledge that rises carries the dino up", () => {
  const { ledges: [ledge], step, height } = onLedge();
  for (let tick = 0; tick < 20; tick++) {
    ledge.y -= 2;
    assert.ok(!step().includes("Landed"));
  }
  assert.equal(height(), 120);
});

Deno.test("a fall into a pit is a crash at any speed, and never a climb up its far wall", () => {
  for (const speed of [100, 320, 900, 5000]) {
    for (const seconds of [0.15, 0.2, 3]) {
      const { until, run, state, player, pits: [pit] } = course({
        pits: [{ x: 300, w: 32 + speed * seconds }],
        speed,
      });
      until("Fell");
      assert.deepEqual([run.events.at(-1), run.over, state.crashed], ["Crashed", true, true]);
      assert.ok(player.y + player.h > 310 && player.x + player.w <= pit.x + pit.w);
    }
  }
});

Deno.test("a jump clears a pit, and the dino steps over a crack", () => {
  const { step, run, height } = course({ pits: [{ x: 110, w: 150 }, { x: 500, w: 55 }] });
  step(JUMP, 150);
  assert.deepEqual([run.over, height()], [false, 0]);
});

Deno.test("pits that touch are one pit, and a ledge carries the dino over them", () => {
  const pits = [0, 1, 2, 3, 4, 5].map((i) => ({ x: 200 + 30.1 * i, w: 30.1 }));
  course({ pits }).until("Fell");
  const { step, run } = course({ pits, ledges: [{ x: 190, w: 200, height: 0 }] });
  step(0, 120);
  assert.ok(!run.over);
});

Deno.test("double-jump saves a dino that has begun to drop", () => {
  const { step, height, run } = course({ pits: [{ x: 200, w: 200 }], mods: [doubleJump] });
  while (height() > -15) step();
  step(JUMP, 90);
  assert.deepEqual([run.over, height()], [false, 0]);
});

Deno.test("the shield takes one fall, however wide the pit: the dino bounces out onto a bridge", () => {
  const { until, pits, height, run } = course({
    pits: [{ x: 200, w: 300 }, { x: 500, w: 300 }, { x: 1200, w: 200 }],
    mods: [shield],
  });
  until("Fell");
  assert.deepEqual(pits.map(({ bridged }) => !!bridged), [true, true, false]);
  within(until("Landed"), 30, 60);
  assert.deepEqual([height(), run.over], [0, false]);
  until("Crashed");
  assert.ok(pits.at(-1).x < 120);
});

Deno.test("floorBelow finds the ground, a ledge or nothing", () => {
  const { game, state } = course({
    ledges: [{ x: 0, w: 100, height: 80 }],
    pits: [{ x: 200, w: 100 }],
  });
  const below = ([x, y]) => floorBelow(game, state, { x, y, w: 20, h: 20 });
  assert.deepEqual([[40, 0], [40, 250], [240, 0], [400, 0]].map(below), [220, 300, Infinity, 300]);
});

/** Digs a pit in place of some obstacles, and others wherever its own clock says. */
const digger = mod({
  name: "digger",
  requires: [runner, floor],
  init(game) {
    game.on(Spawned, ({ obstacle, speed }) => {
      if (game.random() > 0.4) return;
      game.remove(obstacle);
      game.spawn(game.use(floor).pits, { x: obstacle.x, w: 0.45 * speed });
    });
  },
});

Deno.test("no obstacle ever stands over a pit, even one that rolls", () => {
  const careless = mod({
    update: (game) =>
      game.tick % 170 || game.spawn(game.use(floor).pits, { x: SPAWN_X - 200, w: 300 }),
    init: (game) => game.on(Fell, (fall) => fall.cancelled = true),
  });
  const { step, state, run } = track({ mods: [invincible, floor, meteors, digger, careless] });
  let passed = 0;
  while (run.tick < 6000) {
    passed += +step().includes("Passed");
    for (const pit of run.states().floor.pits.filter(({ bridged }) => !bridged)) {
      const over = ({ x, y, w, h }) => y + h >= 300 && x < pit.x + pit.w && x + w > pit.x;
      assert.deepEqual(state.obstacles.filter(over), []);
    }
  }
  assert.ok(passed > 5 && run.states().floor.pits.length < 10);
});

Deno.test("the next obstacle leaves the shortest gap after a pit", () => {
  const { step, state, run, game } = track({ mods: [floor], tuning: steady(320) });
  const pit = game.spawn(run.states().floor.pits, { x: SPAWN_X, w: 500 });
  while (!state.obstacles.length) step();
  near(state.obstacles[0].x - pit.x - pit.w, 0.6 * 320, 6);
});

Deno.test("the bot jumps pits, up to top speed", () => {
  const setup = {
    seed: 1,
    plugins: [runner, floor, digger],
    tuning: { runner: { speedUpPerScore: 0.4 } },
  };
  const [run, bot] = [startRun(setup), createBot(setup)];
  while (!run.over && run.tick < 1800) run.step(bot.sample(run.tick + 1));
  assert.deepEqual([run.over, run.states().runner.speed], [false, 900]);
});

Deno.test("a floor with nothing on it changes no run", () => {
  const [plain, floored] = [[], [floor]].map((mods) => {
    const { step, run, player } = track({ mods: [invincible, ...mods] });
    return Array.from(
      { length: 900 },
      (_, tick) => [step(tick * tick >> 7 & 3), player.y, run.summary().score],
    );
  });
  assert.deepEqual(floored, plain);
});

Deno.test("a ledge with no y is a fault that says so", () => {
  const { run, game } = course({});
  game.spawn(run.states().floor.ledges, { x: 0, w: 10 });
  run.step([0]);
  assert.equal(run.fault.message, "A ledge's y is undefined, and must be a number.");
});

Deno.test("ledges and pits of any length are drawn, unless they are hidden", () => {
  const strokes = (hidden) =>
    course({
      start: createScene,
      ledges: [{ x: 0, w: 1e9, height: 80, hidden }],
      pits: [{ x: 300, w: 1e9, bridged: true, hidden }],
    }).draw().length;
  const bare = course({ start: createScene }).draw().length;
  assert.equal(strokes(true), bare);
  assert.ok(strokes(false) > bare);
});

for (const name of ["jointed-dino", "jointed-ninja"]) {
  const skin = await loadPlugin(name);

  Deno.test(`${name} runs and crashes on a ledge, and drops down a pit`, () => {
    const { run, place, until, step } = onLedge([skin]);
    const { hero, dust } = run.states()[name];
    assert.deepEqual([...new Set([hero.y, ...dust.map(({ y }) => y)])], [220]);
    place({ x: 200, h: 40, altitude: 80 });
    until("Crashed");
    step(0, 180);
    within(hero.pose.torso.y, 190, 220);

    const faller = course({ pits: [{ x: 200, w: 150 }], mods: [skin] });
    faller.until("Crashed");
    faller.step(0, 70);
    const { torso } = faller.run.states()[name].hero.pose;
    assert.ok(torso.y > 500);
    within(torso.x, faller.pits[0].x, faller.pits[0].x + 150);
  });
}
