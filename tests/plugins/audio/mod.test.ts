import assert from "node:assert/strict";
import { stop } from "esbuild";
import { definePlugin } from "dino";
import audio from "dino/audio";
import { BallMissed, BatHit, LifeLost, Served, WallHit } from "dino/pong/events";
import runner, { Crashed, Jumped, Landed, MilestoneReached, Spawned } from "dino/runner";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";
import { bundleText } from "../../../site/build/bundler.ts";
import { ROOT } from "../../scratch.ts";
import { table } from "../../core/blank-game.ts";
import { emptyCourse, invincible, JUMP, near, PRESETS, presetTuning } from "../runner/track.ts";

/** A run with the audio plugin, which notes each sound that its frames carry. */
function listen(plugins, tuning = {}, seed = 1) {
  let game;
  const spy = definePlugin({ name: "spy", init: (given) => void (game = given) });
  const run = startRun({ seed, plugins: [...plugins, audio, spy], tuning }, {
    onFault: ({ message }) => assert.fail(message),
  });
  const [frame, assets, heard] = [createFrame(), [], []];
  function step(ticks = 1, actions = 0) {
    while (ticks-- > 0) {
      run.step([actions]);
      run.draw(plainView(100, 100), frame);
      assets.push(...frame.assets);
      heard.push(...frame.cues.map((cue) => ({ ...assets[cue.sound], cue, tick: run.tick })));
    }
  }
  const on = (channel) => heard.filter((sound) => sound.channel === channel);
  return { run, game, step, heard, on, names: (channel) => on(channel).map(({ name }) => name) };
}

const ball = { vx: 300, vy: -400 };

Deno.test("each event plays its named effect, and a miss only once it has cost a life", () => {
  const expected = [
    [Jumped, "jump"],
    [Landed, "land"],
    [MilestoneReached, "milestone"],
    [Crashed, "crash"],
    [BatHit, "bat"],
    [WallHit, "wall"],
    [LifeLost, "miss"],
    [BallMissed],
  ];
  for (const [event, ...sounds] of expected) {
    const { game, step, names } = listen([table]);
    game.emit(event, { ball, cancelled: true });
    step();
    assert.deepEqual(names("effects"), sounds);
  }
});

Deno.test("a run ends on a crash that vibrates, and nothing is heard after it", () => {
  const { run, step, heard, names } = listen([runner]);
  step(1, JUMP);
  while (!run.over) step();
  step(120);
  assert.deepEqual(names("effects"), ["jump", "land", "crash"]);
  assert.deepEqual(new Set(names("music")), new Set(["melody", "bass"]));
  assert.equal(heard.at(-1).name, "crash");
  assert.ok(heard.at(-1).vibrate > 0);
});

/** The tune's closest notes are a quaver apart, which is half a beat. */
function tempoOf({ step, on }) {
  step(300);
  const ticks = [...new Set(on("music").map(({ tick }) => tick))];
  return 60 * 60 / 2 / Math.min(...ticks.slice(1).map((tick, i) => tick - ticks[i]));
}

Deno.test("the tempo follows the runner's speed", () => {
  const at = (speed) =>
    tempoOf(listen([runner, invincible], { runner: { baseSpeed: speed, maxSpeed: speed } }));
  assert.deepEqual([320, 600, 900].map(at), [120, 150, 180]);
});

Deno.test("the tempo follows the ball's speed, up to a limit", () => {
  function after(event, speed) {
    const listener = listen([table]);
    listener.game.emit(event, { ball: { vx: 0.6 * speed, vy: -0.8 * speed } });
    return tempoOf(listener);
  }
  assert.deepEqual([after(Served, 320), after(BatHit, 900), after(BatHit, 1e9)], [120, 180, 200]);
});

Deno.test("each obstacle is announced once, 0.55 s before it arrives", () => {
  for (const preset of PRESETS) {
    const { run, step, on } = listen([runner, invincible], { runner: presetTuning(preset) });
    const arrivals = new Map();
    while (run.tick < 70 * 60) {
      step();
      for (const { id, x } of run.states().runner.obstacles) {
        if (x <= 120 && !arrivals.has(id)) arrivals.set(id, run.tick);
      }
    }
    const cues = on("cues");
    assert.ok(arrivals.size > 20 && cues.length <= arrivals.size + 1);
    [...arrivals.values()].forEach((tick, i) => near((tick - cues[i].tick) / 60, 0.55, 0.05));
  }
});

Deno.test("the cue says whether to jump, duck or stay down, by the box on arrival", () => {
  function cuesFor(altitude, motion = {}) {
    const { game, step, names } = listen([table]);
    const obstacle = { x: 1020, y: 300 - altitude - 30, w: 40, h: 30, ...motion };
    game.emit(Spawned, { obstacle, speed: 900 });
    step(120);
    return names("cues").join();
  }
  assert.equal(cuesFor(5), "cue-jump");
  assert.equal(cuesFor(30), "cue-duck");
  assert.equal(cuesFor(110), "cue-stay");
  assert.equal(cuesFor(110, { vy: 200 }), "cue-jump");
  assert.equal(cuesFor(0, { vx: 1000 }), "");
});

Deno.test("an obstacle that a mod removes as it spawns gets no cue", () => {
  const { step, names } = listen([runner, emptyCourse]);
  step(600);
  assert.deepEqual(names("cues"), []);
});

Deno.test("jumping a moment after each cue gets a player through the cacti unseen", () => {
  const HOLD_TICKS = 25;
  for (const reactionTicks of [12, 18]) {
    const { run, step, on } = listen([runner]);
    const answers = ({ tick }) =>
      run.tick >= tick + reactionTicks && run.tick < tick + reactionTicks + HOLD_TICKS;
    while (run.tick < 3600 && !run.over) step(1, on("cues").some(answers) ? JUMP : 0);
    assert.equal(run.tick, 3600);
  }
});

Deno.test("the hash is the same with and without sound", () => {
  const hashes = [[], [audio]].map((extra) => {
    const run = startRun({ seed: 1, plugins: [runner, invincible, ...extra] });
    while (run.tick < 600) run.step([run.tick % 50 < 20 ? JUMP : 0]);
    return run.summary().hash;
  });
  assert.equal(hashes[0], hashes[1]);
});

Deno.test("its bundle has nothing of either game but their events", async () => {
  const text = await bundleText(ROOT, "plugins/audio/mod.ts", { minify: false }).finally(stop);
  const files = new Set(text.match(/(?<=^\/\/ )plugins\/(?!audio\/).*/gm));
  assert.deepEqual(files, new Set(["plugins/pong/events.ts", "plugins/runner/events.ts"]));
});
