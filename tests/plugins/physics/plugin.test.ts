/** The plugin: things and bodies stay alike, contacts reach the bus, and it all rewinds. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { definePlugin } from "dino";
import debug from "dino/debug";
import physics, {
  addJoint,
  applyImpulse,
  between,
  bodyOf,
  capsule,
  circle,
  ContactBegan,
  ContactEnded,
  ContactStayed,
  drawBody,
  polygon,
  raycast,
  simulate,
  thingOf,
} from "dino/physics";
import { readDebugTools } from "../../../core/debug/tools.ts";
import { plainResources } from "../../../core/frame/resources.ts";
import { createFrame, createFrames, createPresenter, plainView } from "../../../core/frame/mod.ts";
import { createRaster } from "../../../core/frame/raster.ts";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/snapshot.ts";
import { startRun } from "../../../core/run.ts";
import { findMisfit } from "../../../site/checks/inside/state.ts";
import { near } from "../runner/track.ts";

const FIELD = { w: 200, h: 200 };
const FLOOR_Y = 150;

/** A game with a static floor, a list of dynamic boxes, and whatever `init` adds. */
function yard({ init = () => {}, options = {}, gravity = 1800, others = [], ...hooks } = {}) {
  let game;
  const heard = [];
  const plugin = definePlugin({
    name: "yard",
    field: FIELD,
    requires: [physics],
    state: () => ({
      score: 0,
      boxes: [],
      others: [],
      floor: { x: -900, y: FLOOR_Y, w: 2e3, h: 50 },
    }),
    init(given, state) {
      game = given;
      simulate(game, state.boxes, options);
      simulate(game, state.floor, { type: "static" });
      for (const event of [ContactBegan, ContactStayed, ContactEnded]) {
        game.on(event, (touch) => heard.push({ name: event.name, tick: game.tick, ...touch }));
      }
      init(game, state);
    },
    ...hooks,
  });
  const tuning = { physics: { gravity } };
  const run = startRun({ seed: 1, plugins: [plugin, physics, ...others], tuning });
  const { yard: state, physics: { world } } = run.states();
  return {
    ...{ run, game, state, world, heard },
    drop: (fields = {}, list = state.boxes) =>
      game.spawn(list, { x: 50, y: FLOOR_Y - 30, w: 20, h: 20, ...fields }),
    step(ticks = 1) {
      while (ticks-- > 0) run.step();
      assert.ifError(run.fault);
    },
  };
}

const kinematic = (game, { others }) => simulate(game, others, { type: "kinematic" });

Deno.test("a spawned thing falls to the floor, and a removed one takes its body with it", () => {
  const { game, state, world, drop, step } = yard();
  const box = drop({ y: 0 });
  step(10);
  near(box.vy, 300);
  step(80);
  near(box.y + box.h, FLOOR_Y, 0.2);
  assert.ok(bodyOf(game, box).asleep);
  assert.deepEqual(state.floor, { x: -900, y: FLOOR_Y, w: 2e3, h: 50 });
  game.remove(box);
  step();
  assert.equal(world.bodies.length, 1);
});

Deno.test("a write to a sleeping thing wakes it, and adds to an impulse on its body", () => {
  const { game, drop, step } = yard({ gravity: 0, options: { mass: 2 } });
  const box = drop({ y: 0 });
  step(60);
  Object.assign(box, { x: 100, vx: 60, angle: 1 });
  applyImpulse(bodyOf(game, box), 120, -120);
  step();
  [[box.x, 102], [box.y, -1], [box.angle, 1]].forEach(([got, wanted]) => near(got, wanted));
});

Deno.test("a kinematic thing pushes at the speed that it is moved, and is never written", () => {
  const { state, drop, step } = yard({ gravity: 0, init: kinematic });
  const box = drop({ y: 0 });
  const ram = drop({ x: 0, y: 0, vx: -7 }, state.others);
  step(60);
  for (let tick = 0; tick < 20; tick++) {
    ram.x += 5;
    step();
  }
  near(box.vx, 300, 1);
  assert.deepEqual(ram, { id: ram.id, x: 100, y: 0, w: 20, h: 20, vx: -7 });
});

Deno.test("a kinematic thing that teleports, or whose angle wraps, has no great speed", () => {
  const { game, state, world, drop, step } = yard({ init: kinematic });
  const paddle = drop({ y: 0, angle: 3.1 }, state.others);
  step();
  paddle.angle = 3.2 - 2 * Math.PI;
  step();
  near(world.bodies.at(-1).spin, 6);
  paddle.x += 500;
  const { x, vx } = bodyOf(game, paddle);
  assert.deepEqual([x, vx], [560, 0]);
});

Deno.test("a thing that changes size keeps its body, and its contacts", () => {
  const { drop, step, heard } = yard();
  const box = drop();
  step(30);
  Object.assign(box, { y: box.y - 20, h: 40 });
  step(30);
  near(box.y, FLOOR_Y - 40, 0.2);
  const names = heard.map(({ name }) => name).filter((name) => name !== "ContactStayed");
  assert.deepEqual(names, ["ContactBegan"]);
});

Deno.test("a thing that moves to another list takes on its options", () => {
  const { state, drop, step } = yard({ init: kinematic });
  const box = drop({ y: 0 }, state.others);
  step(5);
  state.boxes.push(state.others.pop());
  step(5);
  near(box.vy, 150);
  state.others.push(state.boxes.pop());
  step(5);
  near(box.vy, 150);
});

Deno.test("a polygon fills its thing's box, and a ray leads back to the thing", () => {
  const shape = polygon([[0, 60], [120, 60], [120, 0]]);
  const { game, state, world, drop, step } = yard({ options: { shape } });
  const ramp = drop({ x: 0, y: 80, w: 120, h: 60 });
  step(60);
  near(ramp.y + ramp.h, FLOOR_Y, 0.2);
  const hit = raycast(world, 30, 0, 0, 200);
  near(hit.y, FLOOR_Y - 15, 0.3);
  assert.equal(thingOf(game, hit.body.id), ramp);
  assert.equal(thingOf(game, raycast(world, -30, 0, 0, 200).body.id), state.floor);
  assert.equal(thingOf(game, 999), undefined);
});

Deno.test("a pair begins, stays and ends, with one event a tick", () => {
  const { drop, step, heard } = yard();
  const box = drop();
  step(60);
  box.vy = -500;
  step(10);
  assert.match(heard.map(({ name }) => name[7]).join(""), /^BS{50,}E$/);
  assert.deepEqual(heard.map(({ tick }) => tick - heard[0].tick), heard.map((_, index) => index));
});

Deno.test("between gives a pair in the order asked for, with the normal to match", () => {
  const calls = [];
  const note = (a, b, { normalY, speed }) => calls.push([a.h, b.h, normalY, speed > 100]);
  const { drop, step } = yard({
    init(game, { boxes, others, floor }) {
      game.on(ContactBegan, between(boxes, floor, note));
      game.on(ContactBegan, between(floor, () => boxes, note));
      game.on(ContactBegan, between(others, floor, note));
    },
  });
  drop();
  step(30);
  assert.deepEqual(calls, [[20, 50, 1, true], [50, 20, -1, true]]);
});

Deno.test("a handler may remove a thing that has other contacts in the same tick", () => {
  let calls = 0;
  const { state, world, heard, drop, step } = yard({
    init(game, { boxes, others }) {
      simulate(game, others, { type: "static" });
      game.on(ContactBegan, between(boxes, others, (box) => (calls++, game.remove(box))));
    },
  });
  const { id } = drop({ y: 0, w: 60 });
  for (const x of [50, 90]) drop({ x, y: 60 }, state.others);
  step(60);
  assert.deepEqual([calls, state.boxes.length, world.bodies.length], [1, 0, 3]);
  const ends = heard.filter(({ name }) => name === "ContactEnded");
  assert.deepEqual(ends.map(({ a }) => [a.id, a.removed]), [[id, true], [id, true]]);
});

Deno.test("a restore, here or in another run, plays on as if it had never stopped", () => {
  const busy = () =>
    yard({
      options: ({ id }) => ({ restitution: 0.3, shape: id % 3 ? undefined : circle(8) }),
      init: (game, state) => {
        simulate(game, () => state.others, { type: "kinematic" });
        game.spawn(state.others, { x: 0, y: 130, w: 20, h: 20 });
        game.on(ContactBegan, between(state.boxes, state.boxes, (a) => a.id % 4 || game.remove(a)));
      },
      update(game, state) {
        state.others = state.others.map((ram) => ({ ...ram, x: game.tick % 100 }));
        if (game.tick % 9) return;
        const box = game.spawn(state.boxes, { x: 40 + 40 * game.random(), y: 0, w: 16, h: 16 });
        if (box.id % 5) return;
        addJoint(game.use(physics).world, { type: "rope", b: bodyOf(game, box).id, ax: 0, ay: 0 });
      },
    });
  const straight = busy();
  straight.step(160);
  assert.equal(findMisfit(straight.run.states()), undefined);
  fc.assert(
    fc.property(fc.nat(159), fc.nat(40), fc.boolean(), (at, detour, elsewhere) => {
      const first = busy();
      first.step(at);
      const snapshot = takeSnapshot(first.run);
      const { run, step } = elsewhere ? busy() : first;
      step(detour);
      restoreSnapshot(run, snapshot);
      step(160 - at);
      assert.equal(run.summary().hash, straight.run.summary().hash);
    }),
    { seed: 1, numRuns: 12 },
  );
});

Deno.test("each mistake is refused by name", () => {
  function complaint(setup, act = () => {}) {
    const played = yard(setup);
    act(played);
    played.run.step();
    return `${played.run.fault?.plugin}: ${played.run.fault?.message}`;
  }
  const spoil = (fields) => ({ drop, step }) => {
    const box = drop();
    step();
    Object.assign(box, fields);
  };
  assert.match(complaint({}, spoil({ vx: NaN })), /vx of body 1 is NaN/);
  assert.match(complaint({}, spoil({ y: undefined })), /y of body 1 is NaN/);
  assert.match(complaint({}, spoil({ w: -1 })), /-1/);
  assert.match(complaint({ options: { mass: -1 } }, ({ drop }) => drop()), /mass of body 1 is -1/);
  const lost = ({ drop, state }) => drop({ x: NaN }, state.others);
  assert.match(complaint({ init: kinematic }, lost), /x of body 1 is NaN/);
  assert.match(complaint({ init: (game, { floor }) => bodyOf(game, { ...floor }) }), /no body/);
  assert.match(complaint({ init: (game) => simulate(game) }), /^yard: Cannot simulate undefined/);
  assert.match(complaint({ update: (game) => simulate(game, []) }), /^yard: Call simulate in init/);
  const twice = { init: (game, { boxes }) => simulate(game, boxes) };
  assert.match(complaint(twice, ({ drop }) => drop()), /Two simulated things have the id 1/);
});

Deno.test("a cosmetic plugin cannot put things in the rules' world", () => {
  const init = (game) => simulate(game, { x: 0, y: 0, w: 9, h: 9 });
  const others = [definePlugin({ name: "ghost", cosmetic: true, requires: [physics], init })];
  const { world, step } = yard({ others });
  step();
  assert.equal(world.bodies.length, 1);
});

function photograph(run) {
  const [frame, frames, raster] = [createFrame(), createFrames(), createRaster(FIELD.w, FIELD.h)];
  run.draw(plainView(FIELD.w, FIELD.h), frame);
  frames.push(frame);
  createPresenter(raster)(frames, 1, plainResources(), { viewport: { x: 0, y: 0, ...FIELD } });
  return (x, y) => raster.pixels.slice((y * FIELD.w + x) * 4).slice(0, 3).join();
}

Deno.test("drawBody paints where a ray finds the body", () => {
  for (const [w, h, shape] of [[120, 70], [30, 30], [8, 90], [90, 40, capsule(90, 40)]]) {
    const draw = (_game, { boxes }, pen) => drawBody(pen, boxes[0], "#ff0000", shape);
    const { run, world, drop, step } = yard({ gravity: 0, options: { shape }, draw });
    const { id } = drop({ x: 100 - w / 2, y: 70 - h / 2, w, h, angle: 0.5 });
    step();
    const colourAt = photograph(run);
    for (let y = 0; y < 140; y += 3) {
      const across = (from, dx) => raycast(world, from, y + 0.5, dx, 0);
      const [left, right] = [across(0, 200), across(200, -200)];
      if (left?.body.id !== id || right.x - left.x < 10) continue;
      for (let x = 0; x < FIELD.w; x++) {
        if (Math.min(Math.abs(x - left.x), Math.abs(x - right.x)) < 3) continue;
        assert.equal(colourAt(x, y) === "255,0,0", x > left.x && x < right.x, `${w} at ${x},${y}`);
      }
    }
  }
});

Deno.test("the debug tools get each phase's cost and counts, and draw shapes and contacts", () => {
  const { run, drop, step } = yard();
  const accounts = new Set();
  const look = () =>
    readDebugTools(run, debug, { on: true, hitboxes: true }, (it) => accounts.add(it));
  look();
  drop();
  step(20);
  const { bodies, awake, pairs, contacts, islands } = look().readings;
  assert.deepEqual([bodies, awake, pairs, contacts, islands], [2, 1, 1, 1, 1]);
  for (const phase of ["mirror", "broad phase", "narrow phase", "solver", "events"]) {
    assert.ok(accounts.has(`physics/${phase}`), phase);
  }
  const colourAt = photograph(run);
  assert.deepEqual([colourAt(60, 130), colourAt(60, 150)], ["0,184,24", "255,24,0"]);
});
