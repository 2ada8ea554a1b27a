import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner, { Hit, Jumped, Passed } from "dino/runner";
import { findMistypedDirections } from "../../../site/checks/inside/directions.ts";
import { checkInSteps } from "../../../site/checks/inside/experiments.ts";
import { EXAMPLES, GAMES, loadPlugin } from "../../../plugins/mod.ts";
import { pluginsWith } from "../session/mixes.ts";

function checkPlugins(subject) {
  const steps = checkInSteps(subject);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Each maker is called afresh for each run, as a guest's module is. The first is "mod". */
function check(...makers) {
  const names = ["mod", "bystander"].slice(0, makers.length);
  const guest = (make, i) => definePlugin({ name: names[i], requires: [runner], ...make() });
  const load = () => ({ seed: 1, plugins: [runner, ...makers.map(guest)] });
  return checkPlugins({ load, suspects: names });
}

function assertFinds(kind, message, ...makers) {
  const { findings } = check(...makers);
  assert.deepEqual(findings.map(({ kind, plugin }) => [kind, plugin]), [[kind, "mod"]]);
  assert.match(findings[0].message, message);
}

const counter = () => ({ state: () => ({ n: 0 }), update: (_, state) => state.n++ });

Deno.test("each game and each example passes", async () => {
  for (const name of new Set([...Object.keys(GAMES), ...EXAMPLES])) {
    const plugins = await pluginsWith(name);
    assert.ok(plugins.includes(await loadPlugin(name)));
    const suspects = plugins.map((plugin) => plugin.name);
    const { findings } = checkPlugins({ load: () => ({ seed: 1, plugins }), suspects });
    assert.deepEqual(findings, [], name);
  }
});

Deno.test("a fault is found even if it waits for the fifth obstacle", () => {
  assertFinds("fault", /on\(Passed\).*experiments.test.ts:\d+.*Fifth/, () => ({
    state: () => ({ n: 0 }),
    init: (game, state) =>
      game.on(Passed, () => {
        if (++state.n === 5) throw new Error("Fifth.");
      }),
  }));
});

Deno.test("a fault in draw is found, on the one tick that has it", () => {
  assertFinds("fault", /draw at tick 31/, () => ({ draw: (game) => game.tick === 31 && game.x.y }));
});

Deno.test("what differs from run to run is named by its path", () => {
  let runs = 0;
  assertFinds("not-deterministic", /mod\.run was \d+, not \d+/, () => ({
    state: () => ({ run: runs++ }),
  }));
});

Deno.test("what is not plain data is named by its path", () => {
  class Pet {}
  const kinds = { "a Map": new Map(), "a Set": new Set(), "a function": () => {}, Pet: new Pet() };
  for (const [kind, value] of Object.entries(kinds)) {
    const message = new RegExp(`${kind} in state, at mod\\.bag\\[0\\]\\.it,`);
    assertFinds("not-plain-data", message, () => ({ state: () => ({ bag: [{ it: value }] }) }));
  }
});

Deno.test("an alias is named by both of its paths", () => {
  assertFinds("not-plain-data", /mod\.target and runner\.obstacles\[0\]/, () => ({
    update: (game, state) => state.target = game.use(runner).obstacles[0],
  }));
});

Deno.test("a closure that is set just once is found, and a bystander is not blamed", () => {
  const shield = () => {
    let spent = false;
    return {
      init: (game) =>
        game.on(Hit, (hit) => {
          if (!spent) game.remove(hit.obstacle);
          hit.cancelled = !spent;
          spent = true;
        }),
    };
  };
  assertFinds("hidden-state", /outside "state"/, shield, counter);
});

Deno.test("a variable that is only drawn, or only logged, is found", () => {
  assertFinds("hidden-state", /drawn differently/, () => {
    let n = 0;
    return { update: () => n++, draw: (_game, _state, pen) => pen.text(n, 0, 0) };
  });
  assertFinds("hidden-state", /mod's log/, () => {
    let n = 0;
    return { init: (game) => game.on(Jumped, () => game.log(n++)) };
  });
});

Deno.test("a draw that changes state is found", () => {
  const draw = (game) => game.use(runner).bonus = 1;
  assertFinds("draw-changes-state", /in draw.*runner\.bonus/, () => ({ draw }), counter);
});

Deno.test("a cosmetic plugin that changes the rules is found", () => {
  const cheat = () => ({ cosmetic: true, update: (game) => game.use(runner).bonus++ });
  assertFinds("cosmetic-changes-rules", /cosmetic.*runner\./, cheat, counter);
});

Deno.test("holding on to state by its path, and a variable that never changes, are fine", () => {
  const report = check(() => {
    let player;
    return {
      state: () => ({ highest: 0 }),
      init: (game) => player = game.use(runner).player,
      update: (_, state) => state.highest = Math.min(state.highest, player.vy),
    };
  });
  assert.deepEqual(report.findings, []);
  assert.ok(report.ticks > 900);
});

Deno.test("a mistyped direction is found, and an action's own data is not", () => {
  const withAction = (go) => () => definePlugin({ name: "mod", actions: { go } });
  const typo = /"go" pad: "rihgt".*Did you mean "right"/;
  assertFinds("mistyped-direction", typo, withAction({ pad: "rihgt" }));
  assertFinds("mistyped-direction", /mean "up"/, withAction({ swipe: "Up" }));
  assert.deepEqual(findMistypedDirections(withAction({ pad: 3, swipe: "start" })()), []);
  assert.deepEqual(findMistypedDirections(withAction({ pad: "left" })()), []);
});

Deno.test("a fault that waits for 1,000 points is found", () => {
  assertFinds("fault", /update at tick \d{4}.*The boss/, () => ({
    update(game) {
      if (game.use(runner).score >= 1000) throw new Error("The boss is broken.");
    },
  }));
});

Deno.test("a game is played past its title screen", () => {
  const game = definePlugin({
    name: "mod",
    field: { w: 100, h: 100 },
    actions: { start: { keys: ["Enter"] } },
    state: () => ({ started: false, score: 0 }),
    update(game, state) {
      state.started ||= game.input.pressed("start");
      if (state.started && ++state.score === 2000) throw new Error("Level two.");
    },
  });
  const load = () => ({ seed: 1, plugins: [game] });
  assert.match(checkPlugins({ load, suspects: ["mod"] }).findings[0].message, /Level two/);
});

Deno.test("NaN or Infinity in a position or a score is named by its path and its first tick", () => {
  assertFinds("not-finite", /mod\.pets\[0\]\.x became NaN at tick 1501\./, () => ({
    state: () => ({ pets: [{ x: 0 }] }),
    update: (game, { pets }) => pets[0].x += game.tick === 1501 ? undefined : 1,
  }));
  assertFinds("not-finite", /mod\.score became Infinity at tick 40\./, () => ({
    state: () => ({ score: 0 }),
    update: (game, state) => state.score += 1 / (40 - game.tick),
  }));
});

Deno.test("an Infinity that a plugin starts with is fine", () => {
  const state = () => ({ best: Infinity, nearest: { x: Infinity } });
  assert.deepEqual(check(() => ({ state })).findings, []);
});

Deno.test("a run goes as far as it is asked to, or as its time allows, and says which", () => {
  const subject = { load: () => ({ seed: 1, plugins: [runner] }), suspects: [] };
  assert.ok(checkPlugins({ ...subject, ticks: 5000 }).furthest.tick >= 5000);
  const { findings, furthest } = checkPlugins({ ...subject, timeUsed: () => 1 });
  assert.deepEqual([findings, furthest.stop], [[], "time"]);
});

Deno.test("a recording reaches what random presses do not", () => {
  const patient = definePlugin({
    name: "mod",
    field: { w: 100, h: 100 },
    actions: { go: { keys: ["Space"] } },
    state: () => ({ held: 0 }),
    update(game, state) {
      state.held = game.input.held("go") ? state.held + 1 : 0;
      if (state.held === 500) throw new Error("The secret room.");
    },
  });
  const subject = { load: () => ({ seed: 1, plugins: [patient] }), suspects: ["mod"] };
  assert.deepEqual(checkPlugins(subject).findings, []);
  const recording = { changes: [{ tick: 10, input: [1] }], ticks: 600 };
  assert.match(checkPlugins({ ...subject, recording }).findings[0].message, /tick 509.*secret/);
});
