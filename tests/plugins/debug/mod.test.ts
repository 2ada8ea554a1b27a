import assert from "node:assert/strict";
import { definePlugin, type Plugin, probe } from "dino";
import debug from "dino/debug";
import pong from "dino/pong";
import runner, { hitbox } from "dino/runner";
import * as F from "../../../core/frame/frame.ts";
import { startRun } from "../../../core/run.ts";
import { loadPlugin } from "../../../plugins/mod.ts";

const PINK = "#ff00d4";

function play(plugins: Plugin[], ticks: number) {
  const logs: string[] = [];
  const run = startRun({ seed: 3, plugins: [...plugins, debug] }, {
    onLog: ({ tick, log }) => logs.push(`${tick}: ${log}`),
    onFault: (fault) => assert.fail(fault.message),
  });
  while (run.tick < ticks && !run.over) run.step();
  const frame = F.createFrame();
  run.draw(F.plainView(2400, 800), frame);
  const strokes = [];
  for (let at = 0; at < frame.length; at += F.STRIDE) {
    const [x, y, w, h] = frame.commands.slice(at + F.X);
    const isRect = frame.commands[at + F.SHAPE] === F.RECT;
    if (isRect && frame.strings[frame.commands[at + F.PAINT]] === PINK) {
      strokes.push({ x, y, w, h });
    }
  }
  // An outline is its top, bottom, left and right.
  const outlines = strokes.flatMap((top, i) => i % 4 ? [] : { ...top, h: strokes[i + 2].h });
  return { state: run.states(), outlines, logs, frame };
}

const boxOf = ({ x, y, w, h }) => ({ x, y, w, h });

Deno.test("the runner's outlines are its shrunken hitboxes, and a mod's are its whole boxes", async () => {
  const { state, outlines } = play([runner, await loadPlugin("coins")], Infinity);
  const { player, obstacles, tuning } = state.runner;
  assert.ok(tuning.hitboxShrinkX > 0 && state.coins.coins.length > 0);
  for (const box of [hitbox(player, tuning), hitbox(obstacles[0], tuning), state.coins.coins[0]]) {
    assert.ok(outlines.some((each) => JSON.stringify(each) === JSON.stringify(boxOf(box))));
  }
  assert.ok(!outlines.some(({ x, w }) => x === player.x && w === player.w));
});

Deno.test("Pong's outlines are its balls and bats", () => {
  const { state: { pong: { balls, bats } }, outlines } = play([pong], 100);
  assert.equal(balls.length, 1);
  assert.deepEqual(outlines, [...balls, ...bats].map(boxOf));
});

Deno.test("a crowd of entities cannot fill the frame", () => {
  const crowd = definePlugin({
    name: "crowd",
    state: () => ({
      all: Array.from({ length: 5000 }, (_, x) => ({ x: x / 10, y: 250, w: 1, h: 1 })),
    }),
  });
  assert.equal(play([runner, crowd], 1).outlines.length, 300);
});

Deno.test("a probe draws its shapes and hides its boxes, and its numbers are logged each second", () => {
  const bodies = definePlugin({
    name: "bodies",
    state: () => ({ bounds: { x: 1, y: 2, w: 3, h: 4 }, contacts: 7 }),
    adds: [probe({
      plugin: "bodies",
      read: ({ contacts }) => ({ contacts, speed: 1 / 3 }),
      hitbox: () => undefined,
      draw: ({ contacts }, pen) => pen.text(`${contacts} contacts`, 0, 0),
    })],
  });
  const { logs, outlines, frame } = play([runner, bodies], 120);
  assert.ok(frame.strings.includes("7 contacts"));
  assert.ok(!outlines.some(({ w }) => w === 3));
  assert.equal(logs.length, 2);
  assert.match(
    logs[1],
    /^120: score=\d+ \| speed=[\d.]+ \| obstacles=\d \| contacts=7 \| bodies.speed=0.3$/,
  );
});
