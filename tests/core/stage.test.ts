import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { testStage, TICK_MS } from "./test-stage.ts";

const JUMP = { player: 0, action: "jump" };
const counter = definePlugin({
  name: "counter",
  update(game) {
    if (game.input.pressed("jump")) game.log(game.tick);
  },
});
const endAt = (tick: number) =>
  definePlugin({ name: "ender", update: (game) => game.tick === tick && game.end() });

function started(...panes: Parameters<typeof testStage>) {
  const opened = testStage(...panes);
  opened.stage.start(0);
  return opened;
}

Deno.test("a stall costs at most 5 catch-up ticks, and leaves no debt", () => {
  const { run, refresh } = started({ plugins: [] });
  refresh(TICK_MS * 12.5);
  assert.equal(run.tick, 5);
  refresh(TICK_MS * 13.5);
  assert.equal(run.tick, 6);
});

Deno.test("a gap between frames counts for at most 0.25 s", () => {
  const { run, stage, refresh } = started({ plugins: [] });
  // At this pace 0.25 s is under 5 ticks, so it is this limit that shows.
  stage.timeScale = 0.25;
  refresh(60_000);
  assert.equal(run.tick, 3);
});

Deno.test("the same timed presses give the same run at 30, 60, 120 and 144 Hz", () => {
  const pressesMs = [5, 120, 345, 610, 777];
  for (const hertz of [30, 60, 120, 144]) {
    const changedAt: number[] = [];
    const watcher = definePlugin({
      name: "watcher",
      update({ input, tick }) {
        if (input.pressed("jump") || input.released("jump")) changedAt.push(tick);
      },
    });
    const { run, logs, controls, refreshUntil } = started({ plugins: [counter, watcher] });
    for (const ms of pressesMs) {
      controls.set("key", JUMP, ms);
      controls.set("key", undefined, ms + 41);
    }
    refreshUntil(1005, hertz);
    assert.equal(run.tick, 60);
    assert.deepEqual(
      changedAt,
      pressesMs.flatMap((ms) => [ms, ms + 41]).map((ms) => Math.ceil(ms / TICK_MS)),
    );
    assert.equal(logs.length, pressesMs.length);
  }
});

Deno.test("each tap shorter than a tick counts once", () => {
  const { logs, controls, refreshUntil } = started({ plugins: [counter] });
  [JUMP, undefined, JUMP, undefined].forEach((hold, ms) => controls.set("finger", hold, 1 + ms));
  refreshUntil(200);
  assert.deepEqual(logs, ["1", "3"]);
});

Deno.test("a pause has no ticks, forgets its taps, counts in, and resumes from an empty accumulator", () => {
  const { run, logs, stage, told, controls, refresh, refreshUntil } = started({
    plugins: [counter],
  });
  refresh(TICK_MS * 2.9);
  stage.pause();
  controls.set("key", JUMP, 100);
  controls.set("key", undefined, 150);
  refreshUntil(5000);
  stage.resume(5000);
  refreshUntil(6200 + TICK_MS * 0.9);
  assert.deepEqual([run.tick, told], [2, ["start", "running", "paused", 3, 2, 1, 0, "running"]]);
  refreshUntil(6200 + TICK_MS * 3.5);
  assert.deepEqual([run.tick, logs], [5, []]);
});

Deno.test("a pause calls off a count-in", () => {
  const { run, stage, refreshUntil } = started({ plugins: [] });
  stage.pause();
  stage.resume(0);
  refreshUntil(500);
  stage.pause();
  refreshUntil(3000);
  assert.deepEqual([stage.phase, stage.count, run.tick], ["paused", 0, 0]);
});

Deno.test("no frame is requested at the start, in a pause, or once the epilogue is done", () => {
  const { stage, requests, refreshUntil } = testStage({ plugins: [endAt(10)] });
  const status = () => [stage.phase, requests.length];
  assert.deepEqual(status(), ["start", 0]);
  stage.start(0);
  stage.pause();
  refreshUntil(20);
  assert.deepEqual(status(), ["paused", 0]);
  stage.resume(20);
  refreshUntil(4000, 30);
  assert.deepEqual(status(), ["over", 1]);
  refreshUntil(4600, 30);
  assert.deepEqual(status(), ["over", 0]);
});

Deno.test("the host's time scale and each plugin's multiply", () => {
  const slow = (name: string) => definePlugin({ name, update: (game) => game.scaleTime(0.5) });
  const { run, stage, refreshUntil } = started({ plugins: [slow("a"), slow("b")] });
  stage.timeScale = 2;
  refreshUntil(100);
  const before = run.tick;
  refreshUntil(1100);
  assert.ok(Math.abs(run.tick - before - 30) <= 1, `${run.tick - before} ticks in a second`);
});

Deno.test("two panes have their own input, and the stage is over when both are", () => {
  const { stage, players, refreshUntil } = started(
    { plugins: [counter, endAt(3)] },
    { plugins: [counter, endAt(12)] },
  );
  players[1].controls.set("key", JUMP, 1);
  refreshUntil(TICK_MS * 6.5);
  assert.deepEqual(players.map(({ run, logs }) => [run.tick, logs]), [[3, []], [6, ["1"]]]);
  assert.equal(stage.phase, "running");
  refreshUntil(TICK_MS * 12.5);
  assert.equal(stage.phase, "over");
});

Deno.test("opening a stage again shuts down the runs that were on it", () => {
  const { stage, logs } = started({
    plugins: [{ name: "a", shutdown: (game) => game.log("bye") }],
  });
  stage.open([]);
  assert.deepEqual([stage.phase, logs], ["start", ["bye"]]);
});

Deno.test("a step plays one tick with what is held down, and holds the stage until it resumes", () => {
  const { run, logs, stage, controls, requests, refreshUntil } = started({ plugins: [counter] });
  refreshUntil(TICK_MS * 2.5);
  assert.equal(stage.slowed, false);
  controls.set("key", JUMP, 45);
  stage.step(50);
  refreshUntil(1000);
  assert.deepEqual([run.tick, logs.length, requests.length, stage.slowed], [3, 1, 0, true]);
  stage.resume(1000);
  refreshUntil(1000 + TICK_MS * 2.5);
  assert.equal(run.tick, 5);
});

Deno.test("only a slower pace, and only before the end, marks a run as slowed", () => {
  for (const [pace, from, slowed] of [[0.3, 0, true], [2, 0, false], [0.3, 500, false]]) {
    const { stage, refreshUntil } = started({ plugins: [endAt(10)] });
    refreshUntil(from);
    stage.timeScale = pace;
    refreshUntil(1000);
    assert.deepEqual([stage.phase, stage.slowed], ["over", slowed]);
  }
});

Deno.test("a ghost holds up neither the end nor the stillness after it", () => {
  const { stage, requests, refreshUntil } = started(
    { plugins: [endAt(3)] },
    { plugins: [], ghost: true },
  );
  refreshUntil(TICK_MS * 3.5);
  assert.equal(stage.phase, "over");
  refreshUntil(4000);
  assert.equal(requests.length, 0);
});

Deno.test("the pen knows of a pause, until the run goes on", () => {
  let paused;
  const reader = definePlugin({
    name: "reader",
    draw: (_game, _state, pen) => paused = pen.paused,
  });
  const { stage } = started({ plugins: [reader] });
  assert.equal(paused, false);
  stage.pause();
  assert.equal(paused, true);
  stage.resume(0, true);
  assert.equal(paused, false);
});
