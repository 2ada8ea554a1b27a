import assert from "node:assert/strict";
import { definePlugin, defineSound, type Game, type Sound } from "dino";
import { MAX_CUES_PER_TICK } from "../../core/frame/assets.ts";
import { draw, play, step } from "./blank-game.ts";
import { testStage } from "./test-stage.ts";

const ding = defineSound({ name: "ding", pitch: 880 });
const player = (update: (game: Game) => void) => definePlugin({ name: "player", update });

Deno.test("a sound's definition crosses once, and each play is a cue in one frame", () => {
  const { run } = play([player((game) => game.play(ding, { pitch: game.tick }))]);
  step(run, 1);
  const [first, again] = [draw(run), draw(run)];
  step(run, 1);
  assert.deepEqual(
    [first, again, draw(run)].map(({ assets, cues }) => ({ assets, cues })),
    [
      { assets: [ding], cues: [{ sound: 0, pitch: 1, volume: 1 }] },
      { assets: [], cues: [] },
      { assets: [], cues: [{ sound: 0, pitch: 2, volume: 1 }] },
    ],
  );
});

Deno.test("a sound that no frame has carried for a second is dropped", () => {
  const { run } = play([player((game) => game.tick === 1 && game.play(ding))]);
  step(run, 60);
  assert.deepEqual(draw(run).cues, []);
});

Deno.test("a pane's speaker hears each sound once, even when ticks outrun frames", () => {
  const heard: Sound[] = [];
  const { stage, run, refreshUntil } = testStage({
    plugins: [player((game) => game.play(ding))],
    speaker: { play: (sound) => heard.push(sound) },
  });
  stage.start(0);
  refreshUntil(500, 20);
  assert.ok(run.tick > 20);
  assert.deepEqual(heard, Array(run.tick).fill(ding));
});

Deno.test("a flood of sounds is a fault, but the limit itself is not", () => {
  const { run, faults } = play([player((game) => {
    for (let n = 1; n < MAX_CUES_PER_TICK + game.tick; n++) game.play(ding);
  })]);
  step(run, 2);
  assert.deepEqual(faults.map(({ tick }) => tick), [2]);
  assert.match(faults[0].message, /sounds in one tick/);
});

Deno.test("playing in draw, or playing what is not a sound, is a fault that says so", () => {
  const drawn = play([definePlugin({ name: "painter", draw: (game) => game.play(ding) })]);
  draw(drawn.run);
  assert.match(drawn.faults[0].message, /not in draw/);
  const wrong = play([player((game) => game.play("ding" as never))]);
  step(wrong.run, 1);
  assert.match(wrong.faults[0].message, /defineSound/);
});
