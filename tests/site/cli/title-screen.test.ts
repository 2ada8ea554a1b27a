import assert from "node:assert/strict";
import { definePlugin } from "dino";
import { startRun } from "../../../core/run.ts";
import { createEventHandler } from "../../../site/cli/play/keys.ts";
import { noticesFor } from "../../../site/cli/play/notices.ts";
import { createTerminalInput } from "../../../site/cli/terminal/input.ts";

const game = definePlugin({
  name: "titled",
  titleScreen: true,
  field: { w: 100, h: 100 },
  actions: { left: { pad: "left" }, go: { keys: ["KeyG"] } },
  state: () => ({ score: 0, pressed: [] }),
  update({ input }, { pressed }) {
    pressed.push(...["left", "go"].filter(input.pressed));
  },
});

/** What the game sees of the key that starts it. */
function startWith(code, titleScreen) {
  const run = startRun({ plugins: [game], seed: 1 });
  const input = createTerminalInput(run.plan);
  const stage = { phase: "start", start: () => stage.phase = "running", resume() {} };
  const handle = createEventHandler({
    stage,
    input: () => input,
    hasTitleScreen: () => titleScreen,
  });
  handle({ kind: "key", motion: "press", code }, 0);
  assert.equal(stage.phase, "running");
  for (let tick = 1; tick <= 5; tick++) run.step(input.sample(tick, tick * 16));
  return run.states().titled.pressed;
}

Deno.test("in the terminal, the starting key reaches only a game with a title screen", () => {
  assert.deepEqual(startWith("Space", true), ["go"]);
  assert.deepEqual(startWith("ArrowLeft", true), ["left"]);
  assert.deepEqual(startWith("ArrowLeft", false), []);
});

Deno.test("the terminal shows no card over a title, and plugins' lines at the end", () => {
  const { plan } = startRun({ plugins: [game], seed: 1 });
  const cardIn = (phase, summary) =>
    noticesFor({ stage: { phase }, title: "Titled", titleScreen: true, plan, summary }).card;
  assert.equal(cardIn("start"), undefined);
  assert.deepEqual(
    cardIn("over", { score: 3, lines: ["12 coins"] }),
    ["Game over", "Score 3", "12 coins", "Space to play again"],
  );
});

Deno.test("a narrow terminal leaves out the last actions, and never how to pause or quit", () => {
  const { plan } = startRun({ plugins: [game], seed: 1 });
  const keysIn = (columns) =>
    noticesFor({ stage: { phase: "running" }, plan, score: 0, best: 0, columns }).status[1];
  assert.match(keysIn(80), /^left: \S+ {2}go: G {2}pause: P {2}quit: Q$/);
  assert.match(keysIn(45), /^left: \S+ {2}pause: P {2}quit: Q$/);
  assert.equal(keysIn(20), "pause: P  quit: Q");
});
