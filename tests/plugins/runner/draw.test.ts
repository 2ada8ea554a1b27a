import assert from "node:assert/strict";
import * as F from "../../../core/frame/frame.ts";
import { dinoJump, dinoRun } from "../../../plugins/runner/art-dino.ts";
import { invincible, JUMP, PRESETS, presetTuning, track } from "./track.ts";

const VIEWS = {
  portrait: F.plainView(390, 844),
  landscape: F.plainView(844, 390),
  "a tablet": F.plainView(768, 1024),
  "landscape with a notch": { ...F.plainView(844, 390), safe: { x: 47, y: 0, w: 750, h: 369 } },
};

/** Returns a function that draws the run as it stands, and lists one layer's commands. */
function watch(run) {
  const frame = F.createFrame();
  const assets = [];
  return (layer) => {
    run.draw(VIEWS.portrait, frame);
    assets.push(...frame.assets);
    const drawn = [];
    for (let at = 0; at < frame.length; at += F.STRIDE) {
      const command = frame.commands.slice(at, at + F.STRIDE);
      if (F.LAYERS[command[F.LAYER]] !== layer) continue;
      const paints = command[F.SHAPE] >= F.SPRITE ? assets : frame.strings;
      drawn.push({ paint: paints[command[F.PAINT]], place: [command[F.X], command[F.Y]] });
    }
    return drawn;
  };
}

for (const preset of PRESETS) {
  for (const [name, view] of Object.entries(VIEWS)) {
    Deno.test(`${preset} shows each obstacle for 0.9 s before it arrives, in ${name}`, () => {
      const { run, state, player, step } = track({
        tuning: presetTuning(preset),
        mods: [invincible],
      });
      const frame = F.createFrame();
      const ticksSeen = new Map();
      while (state.speed < state.tuning.maxSpeed || ticksSeen.size < 100) {
        step();
        run.draw(view, frame);
        const { camera } = frame;
        const edge = camera.x + camera.w * (view.safe.x + view.safe.w) / view.w;
        assert.ok(camera.x <= player.x);
        for (const { id, x } of state.obstacles) {
          const seen = ticksSeen.get(id) ?? 0;
          if (x <= player.x + player.w) assert.ok(seen >= 54, `${seen} ticks at ${state.speed}`);
          else if (x <= edge) ticksSeen.set(id, seen + 1);
        }
      }
    });
  }
}

Deno.test("the portrait camera starts close, and draws back as the speed rises", () => {
  const { run, step } = track({ mods: [invincible] });
  const frame = F.createFrame();
  const [start, middle, late] = [1, 3000, 6000].map((ticks) => {
    step(0, ticks);
    run.draw(VIEWS.portrait, frame);
    return frame.camera.w;
  });
  assert.ok(start < 960 * 0.6 && start < middle && middle < late, `${[start, middle, late]}`);
});

Deno.test("the dino keeps its jumping pose for 0.05 s after landing", () => {
  const { run, player, step } = track();
  const look = watch(run);
  do step(JUMP); while (!player.grounded);
  for (const pose of [dinoJump, dinoJump, dinoJump, dinoRun]) {
    assert.ok(look("player").some(({ paint }) => paint === pose));
    step();
  }
});

Deno.test("a crash is animated after the rules have stopped", () => {
  const { run, step } = track();
  const look = watch(run);
  while (!run.over) step();
  const before = look("player");
  step(0, 10);
  assert.notDeepEqual(look("player")[0].place, before[0].place);
});

Deno.test("the score flashes at a milestone, and then settles", () => {
  const { run, state, step } = track({ mods: [invincible] });
  const look = watch(run);
  const coloursUntil = (score) => {
    const colours = new Set();
    for (step(); state.score < score; step()) colours.add(look("hud")[0].paint);
    return colours.size;
  };
  assert.deepEqual([500, 600, 1000].map(coloursUntil), [1, 2, 1]);
});
