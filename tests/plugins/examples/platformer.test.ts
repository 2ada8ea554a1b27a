import assert from "node:assert/strict";
import { findTiles } from "dino/tiles";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";
import platformer from "../../../plugins/examples/platformer.ts";
import { LEVELS } from "../../../plugins/examples/platformer-levels.ts";
import { makeReplayFile, readReplay } from "../../../site/formats/share/mod.ts";
import { play, verify } from "../../core/replay/replays.ts";

const [JUMP, LEFT, RIGHT] = [1, 2, 4];
const JUMP_TICKS = 24;

/** For each level, the ticks at which to jump while running right. */
const ROUTES = [
  [85, 140, 265, 315, 375, 640],
  [55, 95, 155, 205, 260, 310, 370, 475, 530, 585, 640, 685],
  [20, 60, 100, 150, 230, 355, 395, 495, 540, 585, 625, 725, 765],
];

function start(save = {}) {
  const setup = { seed: 1, plugins: [platformer], saves: { platformer: save } };
  const run = startRun(setup, { onFault: (fault) => assert.fail(fault.message) });
  const state = run.states().platformer;
  const frame = createFrame();
  const inputs = [];

  function hold(actions: number, ticks = 1) {
    while (ticks--) {
      inputs.push([actions]);
      run.step([actions]);
      if (run.tick % 10 === 0) run.draw(plainView(844, 390), frame);
    }
  }
  function until(reached, actions = 0) {
    for (let ticks = 0; !reached(); ticks++) {
      assert.ok(ticks < 1200, `It never came to pass that ${reached}`);
      hold(actions);
    }
  }
  function leaveTitle() {
    hold(JUMP);
    assert.equal(state.phase, "playing");
  }
  function finishLevel() {
    const jumps = ROUTES[state.level];
    for (let tick = 0; tick < 1200 && state.phase === "playing"; tick++) {
      hold(RIGHT | +jumps.some((from) => tick >= from && tick < from + JUMP_TICKS));
    }
    assert.equal(state.phase, "won");
    const { gems } = state;
    until(() => run.over || state.phase === "playing");
    return gems;
  }
  return { setup, run, state, inputs, hold, until, leaveTitle, finishLevel };
}

/** A run that has left its title, with the dino above a tile of the first level. */
function above(tile: string, { dx = 4, dy = -30 } = {}) {
  const game = start();
  game.leaveTitle();
  const [{ x, y }] = findTiles(LEVELS[0], tile);
  Object.assign(game.state.hero, { x: x + dx, y: y + dy });
  return game;
}

Deno.test("the platformer's three levels can be finished in one run, which is saved", () => {
  const { run, state, leaveTitle, finishLevel } = start();
  leaveTitle();
  const mostGems = LEVELS.map(finishLevel);
  assert.deepEqual([run.over, state.hearts, run.summary().outcome.headline], [true, 3, "You win"]);
  assert.deepEqual(state.save, { cleared: 3, mostGems });
  assert.ok(mostGems.every((gems) => gems > 0));
});

Deno.test("a later run starts at the next level, keeps its best gems, and its replay verifies", async () => {
  const first = start();
  first.leaveTitle();
  first.finishLevel();

  const { setup, run, state, inputs, leaveTitle, finishLevel } = start({
    ...first.state.save,
    mostGems: [1, 99, 0],
  });
  assert.deepEqual([state.phase, state.level], ["title", 1]);
  leaveTitle();
  finishLevel();
  const gems = finishLevel();
  assert.deepEqual(state.save, { cleared: 3, mostGems: [1, 99, gems] });

  const { replay } = play(setup, run.tick, (tick) => inputs[tick - 1]);
  assert.deepEqual([replay.score, replay.ticks], [state.score, run.tick]);
  const file = new TextEncoder().encode(makeReplayFile(replay).text);
  const { earned, reason } = await verify(readReplay(file));
  assert.ok(earned, reason);
});

Deno.test("the title waits, and offers only the levels that have been reached", () => {
  const { state, hold } = start({ cleared: 1 });
  const picks = [RIGHT, LEFT, LEFT, RIGHT].map((way) => {
    hold(way);
    hold(0, 100);
    return state.level;
  });
  assert.deepEqual([picks, state.phase], [[1, 0, 0, 1], "title"]);
  assert.equal(start({ cleared: 3 }).state.level, 2);
});

Deno.test("a jump counts just after a ledge and just before a landing, but not in mid-air", () => {
  const jumpsAfterLedge = (ticks: number) => {
    const { state, hold, until } = above("F");
    hold(0, 30);
    until(() => state.hero.vy > 0, RIGHT);
    hold(RIGHT, ticks);
    hold(RIGHT | JUMP);
    return state.hero.vy < 0;
  };
  assert.deepEqual([3, 10].map(jumpsAfterLedge), [true, false]);

  const jumpsFrom = (dy: number) => {
    const { state, hold } = above("P", { dy });
    hold(0);
    hold(JUMP, 25);
    return state.hero.vy !== 0;
  };
  assert.deepEqual([-4, -40].map(jumpsFrom), [true, false]);
});

Deno.test("a beetle stays on its ledge, is stomped from above, and hurts from the side", () => {
  const watched = start({ cleared: 1 });
  watched.leaveTitle();
  const [beetle] = watched.state.beetles.filter(({ x }) => x < 480);
  const places = Array.from({ length: 600 }, () => (watched.hold(0), beetle.x));
  const [left, right] = [Math.min(...places), Math.max(...places) + beetle.w];
  assert.deepEqual([left, right].map((x) => Math.round(x / 24)), [15, 20]);

  const stomp = above("B");
  stomp.until(() => stomp.state.hero.vy < 0);
  assert.deepEqual([stomp.state.score, stomp.state.hearts], [20, 3]);

  const bump = above("B", { dx: 60, dy: 0 });
  bump.until(() => bump.state.phase === "hurt");
  assert.deepEqual([bump.state.score, bump.state.hearts], [0, 2]);
});

Deno.test("a fall costs a heart and goes back to the flag, and the third ends the run", () => {
  const { run, state, until } = above("F");
  until(() => state.phase === "hurt", RIGHT);
  until(() => state.phase === "playing");
  assert.deepEqual([state.hearts, state.hero.x], [2, findTiles(LEVELS[0], "F")[0].x]);
  until(() => run.over, RIGHT);
  assert.deepEqual([state.hearts, state.save.cleared], [0, 0]);
});

Deno.test("the platformer's rules are under 120 lines", () => {
  const file = new URL("../../../plugins/examples/platformer.ts", import.meta.url);
  assert.ok(Deno.readTextFileSync(file).trimEnd().split("\n").length < 120);
});
