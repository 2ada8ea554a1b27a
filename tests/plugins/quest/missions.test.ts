import assert from "node:assert/strict";
import { defineEvent } from "dino";
import pterodactyls from "dino/pterodactyls";
import { mission, Rewarded } from "dino/quest";
import runner from "dino/runner";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";
import missions from "../../../plugins/quest/missions.ts";
import { OWN, PREFIX } from "../../../plugins/quest/missions-list.ts";
import { recordProgress } from "../../../plugins/quest/missions-save.ts";
import { DUCK, emptyCourse, JUMP, mod, near } from "../runner/track.ts";

const Rang = defineEvent<number>("Rang");
const BELL = { name: "bell", title: "Ring 4 times", event: Rang, goal: 4 };
const giver = (...added) => mod({ name: "giver", adds: added.map(mission) });
const begun = (...names) => ({ begun: names.map((name) => ({ name, count: 0 })) });

function play({ save = {}, mods = [], tuning = {} } = {}) {
  let game;
  const paid = [];
  const spy = mod({
    init(given) {
      game = given;
      game.on(Rewarded, ({ coins }) => paid.push(coins));
    },
  });
  const run = startRun({
    seed: 1,
    plugins: [runner, emptyCourse, missions, ...mods, spy],
    saves: { missions: save },
    tuning: { runner: tuning },
  });
  const state = run.states().missions;
  function step(actions = 0, ticks = 1) {
    while (ticks-- > 0) run.step([actions]);
  }
  return {
    run,
    state,
    paid,
    step,
    names: () => state.tasks.map(({ name }) => name.replace(PREFIX, "")),
    saved: () => JSON.parse(JSON.stringify(state.save)),
    ring(payload = 1) {
      game.emit(Rang, payload);
      step();
    },
    /** Its front is `ahead` of the dino's nose. */
    place(ahead, h, altitude = 0) {
      const box = { x: 120 + ahead, y: 300 - altitude - h, w: 24, h };
      game.spawn(run.states().runner.obstacles, { kind: "block", ...box });
    },
    end() {
      game.end();
      step();
      return run.result().lines;
    },
    words(view = {}) {
      const frame = createFrame();
      run.draw({ ...plainView(390, 844), ...view }, frame);
      return frame.strings.join("\n");
    },
  };
}

/** Finishes each mission of so many runs without playing them, and gives those that were offered. */
function career(runs, options = {}) {
  const offered = [];
  let save = {};
  while (runs-- > 0) {
    const { state, saved } = play({ ...options, save });
    assert.equal(new Set(state.tasks.map(({ name }) => name)).size, 3);
    for (const task of state.tasks) recordProgress(state.save, { ...task, progress: task.goal });
    offered.push(...state.tasks.map(({ name, goal }) => `${name} ${goal}`));
    save = saved();
  }
  return { offered, save };
}

Deno.test("a first run teaches tap, hold and duck, pays once for each, and raises the rank", () => {
  const { names, step, paid, saved, end } = play();
  assert.deepEqual(names(), ["jump", "highJump", "duck"]);
  for (let i = 0; i < 7; i++) {
    step(JUMP, 50);
    step(DUCK, 5);
  }
  assert.deepEqual(paid, [20, 20, 20]);
  assert.deepEqual(end(), ["Up to rank 2!"]);
  assert.deepEqual(play({ save: saved() }).names(), ["pass", "dive", "score"]);
});

const TAP = [[JUMP, 3], [0, 60]];
const HOLD = [[JUMP, 30], [0, 40]];
const DIVE = [[JUMP, 26], [DUCK, 30]];
const STAY_LOW = [[DUCK, 60]];
/** For each mission: presses and an obstacle that count once, and then others that do not count. */
const MOVES = {
  jump: [[TAP], [STAY_LOW]],
  highJump: [[HOLD], [TAP]],
  duck: [[STAY_LOW], [DIVE]],
  dive: [[DIVE], [STAY_LOW]],
  duckJump: [[[[DUCK, 5], [DUCK | JUMP, 5]]], [HOLD]],
  rebound: [[[[JUMP, 42], [0, 1], [JUMP, 10]]], [[...HOLD, ...HOLD]]],
  pass: [[HOLD, 80, 40], [HOLD]],
  streak: [[HOLD, 80, 40], [HOLD]],
  hopOver: [[TAP, 70, 40], [HOLD, 70, 40]],
  tall: [[HOLD, 80, 60], [HOLD, 80, 40]],
  diveOver: [[DIVE, 55, 40], [HOLD, 55, 40]],
  nearMiss: [[HOLD, 28, 40], [HOLD, 80, 40]],
  daring: [[HOLD, 28, 40], [STAY_LOW, 80, 30, 30]],
  overFlyer: [[HOLD, 80, 30, 30], [STAY_LOW, 80, 30, 30]],
  underFlyer: [[STAY_LOW, 80, 30, 30], [HOLD, 80, 30, 30]],
};

function progressOf(name, [presses, ...obstacle]) {
  const played = play({ save: begun(PREFIX + name), mods: [pterodactyls] });
  if (obstacle.length) played.place(...obstacle);
  for (const press of presses) played.step(...press);
  assert.deepEqual([played.names()[0], played.run.over], [name, false]);
  return played.state.tasks[0].progress;
}

Deno.test("each mission counts its own move, and no other", () => {
  for (const [name, tries] of Object.entries(MOVES)) {
    assert.deepEqual([name, ...tries.map((tried) => progressOf(name, tried))], [name, 1, 0]);
  }
  const amounts = { slide: 1, survive: 1, fly: 0, score: 31.5, points: 31.5 };
  for (const [name, amount] of Object.entries(amounts)) {
    near(progressOf(name, [STAY_LOW]), amount, amount / 50);
  }
  near(progressOf("fly", [HOLD]), 0.75, 0.03);
  assert.equal(Object.keys({ ...MOVES, ...amounts }).length, OWN.size);
});

Deno.test("missions never run out or come twice, and the save stays small", () => {
  const { offered, save } = career(150);
  assert.equal(new Set(offered).size, offered.length);
  assert.ok(offered.every((one) => / \d+$/.test(one)));
  assert.ok(JSON.stringify(save).length < 1000);
  assert.ok([...OWN.values()].flatMap(({ goals, flyer }) => flyer ? [] : goals).length >= 30);
});

Deno.test("flyers are asked for only where they can come", () => {
  const asks = (options) => career(25, options).offered.some((name) => name.includes("Flyer"));
  assert.equal(asks({ mods: [pterodactyls] }), true);
  assert.equal(asks({}), false);
  assert.equal(asks({ mods: [pterodactyls], tuning: { maxSpeed: 400 } }), false);
});

Deno.test("a contributed mission waits for its rank, and is offered once", () => {
  const { offered } = career(20, { mods: [giver({ ...BELL, rank: 3 }, { ...BELL, goal: 9 })] });
  assert.deepEqual(offered.filter((name) => name.startsWith("bell")), ["bell 4"]);
  assert.ok(offered.indexOf("bell 4") >= 7);
});

Deno.test("progress carries over to the next run, unless it must be made in one", () => {
  for (const [inOneRun, kept] of [[false, 3], [true, 0]]) {
    const mods = [giver({ ...BELL, inOneRun, count: (rings) => rings })];
    const first = play({ save: begun("bell"), mods });
    first.ring(3);
    assert.deepEqual(first.end(), ["Missions 0/3"]);
    assert.equal(play({ save: first.saved(), mods }).state.tasks[0].progress, kept);
  }
});

Deno.test("a contributor that is switched off and on again loses nothing", () => {
  const first = play({ save: begun("bell"), mods: [giver(BELL)] });
  first.ring();
  const without = play({ save: first.saved() });
  assert.deepEqual(without.names(), ["jump", "highJump", "duck"]);
  without.step(DUCK);
  const again = play({ save: without.saved(), mods: [giver(BELL)] });
  assert.deepEqual([again.names()[0], again.state.tasks[0].progress], ["bell", 1]);
  assert.equal(play({ save: again.saved() }).state.tasks[2].progress, 1);
});

Deno.test("one of the three is always the runner's own, and one whose progress carries over", () => {
  const { names } = play({
    save: begun(...["score", "survive", "streak"].map((it) => PREFIX + it)),
  });
  assert.deepEqual(names(), ["score", "survive", "jump"]);
  const mods = [giver(...["a", "b", "c"].map((name) => ({ ...BELL, name })))];
  assert.deepEqual(play({ save: begun("a", "b", "c"), mods }).names(), ["a", "b", "jump"]);
});

Deno.test("a score that a mod has spoilt does not spoil the save", () => {
  const { run, state, step } = play({ save: begun(`${PREFIX}points`) });
  run.states().runner.bonus = NaN;
  step(0, 2);
  assert.equal(state.save.begun[0].count, 0);
});

Deno.test("missions keep off the screen while another plugin has the run to itself", () => {
  const shop = mod({ name: "shop", state: () => ({ open: false }), modal: ({ open }) => open });
  const { run, step, words } = play({ mods: [shop] });
  const shown = [false, true, false].map((open) => {
    run.states().shop.open = open;
    step();
    return words().includes("Tap to jump");
  });
  assert.deepEqual(shown, [true, false, true]);
});

Deno.test("a damaged save keeps what makes sense", () => {
  const jump = (count) => ({ name: `${PREFIX}jump`, count });
  const save = { rank: 4, stars: 99, done: "all", begun: [null, jump("x"), jump(70), jump(1), 3] };
  const { state, run } = play({ save });
  assert.ifError(run.fault);
  assert.deepEqual([state.save.rank, state.save.stars, state.tasks[0].progress], [4, 4, 2]);
  for (const junk of [null, -1.5, "7", [], {}]) {
    const { saved } = play({ save: { rank: junk, stars: junk, begun: junk, done: junk } });
    assert.deepEqual(saved(), play().saved());
  }
});

Deno.test("a bad contributed mission is an error that names it", () => {
  const cases = [
    [{ goal: 0 }, /"bell": its goal is 0/],
    [{ event: "Rang" }, /"bell": its event is "Rang"/],
    [{ title: undefined }, /"bell": its title is undefined/],
    [{ name: "" }, /"Ring 4 times": its name is ""/],
    [{ rank: NaN }, /"bell": its rank is NaN/],
    [{ count: 2 }, /"bell": its count is 2/],
    [{ count: () => undefined }, /"bell": its count is undefined/],
    [{ count: (payload) => payload.no.such }, /"bell" failed. TypeError/],
  ];
  for (const [fields, message] of cases) {
    const { run, ring } = play({ save: begun("bell"), mods: [giver({ ...BELL, ...fields })] });
    if (!run.fault) ring();
    assert.match(run.fault.message, message);
  }
});

Deno.test("missions show at the start, in a pause, when one is done, and at the end", () => {
  const { words, step, ring, end } = play({ save: begun("bell"), mods: [giver(BELL)] });
  const shown = (view) =>
    ["Ring 4", "Tap to jump 3"].filter((it) => words(view).includes(it)).length;
  assert.equal(shown(), 2);
  step(0, 60);
  assert.equal(shown(), 2);
  step(0, 180);
  assert.deepEqual([shown(), shown({ paused: true })], [0, 2]);
  for (let i = 0; i < 4; i++) ring();
  assert.equal(shown(), 1);
  assert.deepEqual(end(), ["Missions 1/3"]);
  assert.deepEqual([shown(), shown({ coarse: true })], [2, 0]);
});
