import assert from "node:assert/strict";
import { definePlugin } from "dino";
import floor from "dino/floor";
import runner, { Fell, Hit, holdObstacles } from "dino/runner";
import { playBack } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { isImpassable } from "../../../site/checks/beatable/inside/dead-end.ts";
import search from "../../../site/checks/beatable/inside/mod.ts";
import { recordCourse } from "../../../site/checks/beatable/inside/course.ts";
import { guest, sandboxTest } from "../../core/sandbox/harness.ts";

const mod = (body) => definePlugin({ name: "mod", requires: [runner], ...body });
const setupOf = (...mods) => ({ plugins: [runner, ...mods], seed: 1 });

function raiseWall(game, tick) {
  if (game.tick !== tick) return;
  game.spawn(game.use(runner).obstacles, { kind: "wall", x: 400, y: 0, w: 40, h: 300 });
}
const wallAt = (tick) => mod({ update: (game) => raiseWall(game, tick) });

/** Outside the sandbox, which is many times quicker. It stops after so many reports. */
function finish(steps, reports = Infinity) {
  for (;;) {
    const { done, value } = steps.next();
    if (done || --reports === 0) return value;
  }
}
const answerFor = (plugin, ticks, reports?) =>
  finish(search(() => setupOf(plugin), ticks), reports);

for (const [which, tick] of [["at the start", 1], ["that appears after a minute", 3600]] as const) {
  Deno.test(`a wall ${which} is a no, whose line crashes into it`, () => {
    const result = answerFor(wallAt(tick), 7200);
    assert.equal(result.answer, "no");
    assert.ok(result.tick > tick && result.tick < tick + 60);
    const run = startRun(setupOf(wallAt(tick)));
    const inputs = playBack(result.line.recording);
    while (!run.over) run.step(inputs.sample(run.tick + 1, 0));
    assert.deepEqual([run.tick, run.summary().score], [result.tick, result.line.score]);
  });
}

Deno.test("a wall just under a jump's peak is passable, and one just over it is not", () => {
  const answers = [125, 135].map((h) => {
    const fence = mod({
      init: (game) =>
        game.spawn(game.use(runner).obstacles, { kind: "wall", x: 800, y: 300 - h, w: 9, h }),
    });
    return finish(isImpassable(finish(recordCourse(setupOf(fence), 130))));
  });
  assert.deepEqual(answers, [false, true]);
});

/** A course with nothing on it but these. */
function floorWith({ ledges = [], pits = [], obstacles = [] }) {
  return setupOf(
    floor,
    mod({
      requires: [runner, floor],
      init(game) {
        for (const ledge of ledges) game.spawn(game.use(floor).ledges, ledge);
        for (const pit of pits) game.spawn(game.use(floor).pits, pit);
        for (const obstacle of obstacles) game.spawn(game.use(runner).obstacles, obstacle);
      },
      preUpdate: (game) => holdObstacles(game.use(runner)),
    }),
  );
}

const WALL = { kind: "wall", x: 1200, y: 140, w: 20, h: 160 };
for (
  const [name, pieces, answer] of [
    ["a pit that a jump just clears", { pits: [{ x: 1000, w: 260 }] }, "yes"],
    ["a pit that is wider than a jump", { pits: [{ x: 1000, w: 400 }] }, "no"],
    ["a wide pit with a ledge over it", {
      pits: [{ x: 1000, w: 400 }],
      ledges: [{ x: 1100, y: 220, w: 200 }],
    }, "yes"],
    ["a wide pit with a ledge out of reach", {
      pits: [{ x: 1000, w: 400 }],
      ledges: [{ x: 1100, y: 140, w: 200 }],
    }, "no"],
    ["a high wall with a ledge before it", {
      obstacles: [WALL],
      ledges: [{ x: 900, y: 220, w: 250 }],
    }, "yes"],
    ["a high wall with a ledge too early", {
      obstacles: [WALL],
      ledges: [{ x: 700, y: 220, w: 150 }],
    }, "no"],
  ]
) {
  Deno.test(`${name} is a ${answer}`, () => {
    assert.equal(finish(search(() => floorWith(pieces), 400)).answer, answer);
    assert.equal(
      finish(isImpassable(finish(recordCourse(floorWith(pieces), 240)))),
      answer === "no",
    );
  });
}

Deno.test("the floor is known with its hooks wrapped, and a guest of its name is only a mod", () => {
  const isRecorded = (plugin) => !!finish(recordCourse(setupOf(plugin), 60));
  const update = (...args) => floor.update(...args);
  assert.ok(isRecorded({ ...floor, update }));
  assert.ok(!isRecorded(mod({ name: "floor", update: (game) => void game.use(runner).player.y })));
});

Deno.test("a wall that an early press of the mod's own action prevents is undecided", () => {
  const lock = mod({
    actions: { unlock: {} },
    state: () => ({ open: false }),
    update(game, state) {
      state.open ||= game.tick < 30 && game.input.held("unlock");
      if (!state.open) raiseWall(game, 900);
    },
  });
  const { answer, line } = answerFor(lock, 1200, 40);
  assert.equal(answer, "undecided");
  assert.ok(line);
});

Deno.test("a wall that the mod's own action removes is a yes", () => {
  const zap = mod({
    actions: { zap: {} },
    update(game) {
      raiseWall(game, 1);
      if (game.input.pressed("zap")) game.use(runner).obstacles.forEach(game.remove);
    },
  });
  assert.deepEqual(answerFor(zap, 300), { answer: "yes", tick: 300 });
});

Deno.test("a course is recorded only if no play could have changed it", () => {
  const isRecorded = (body) => !!finish(recordCourse(setupOf(mod(body)), 60));
  assert.ok(isRecorded({ update: (game) => void game.use(runner).player.x }));
  for (
    const body of [
      { update: (game) => void game.use(runner).player.y },
      { update: (game) => void { ...game.use(runner).player } },
      { update: (game) => void (game.use(runner).player.x = 9) },
      { update: (game) => void game.input.player(0).held("jump") },
      { update: (game) => void game.input.pointer },
      { update: (game) => void game.use(runner).tuning.gravity++ },
      { init: (game) => game.on(Hit, () => {}) },
      { init: (game) => game.on(Fell, () => {}) },
    ]
  ) assert.ok(!isRecorded(body), String(Object.values(body)));
});

Deno.test("a mod that keeps state elsewhere gets no answer", () => {
  let calls = 0;
  const sly = mod({ update: (game) => void (++calls === 700 && game.end()) });
  const fresh = () => (calls = 0, setupOf(sly));
  assert.equal(finish(search(fresh, 900)).answer, "hidden-state");
});

sandboxTest("the sandbox gives a yes, a late fault, or undecided when stopped", async (sandbox) => {
  const frail = guest("frail", "update(game) { if (game.tick === 400) throw new Error('Ow'); }");
  const setup = { plugins: ["runner", frail], seed: 1 };
  const { signal } = new AbortController();
  assert.deepEqual(await sandbox.judge(setup, 300, signal), { answer: "yes", tick: 300 });
  const { answer, fault } = await sandbox.judge(setup, 600, signal);
  assert.deepEqual([answer, fault?.tick, fault?.place], ["undecided", 400, "frail.ts:4"]);
  const endless = { plugins: ["runner"], seed: 1 };
  assert.equal((await sandbox.judge(endless, 1e9, AbortSignal.timeout(300))).answer, "undecided");
});
