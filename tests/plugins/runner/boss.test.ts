/** What a boss needs of the runner: an empty course, and a place where it is seen. */
import assert from "node:assert/strict";
import { holdObstacles, SPAWN_X, sureToShow } from "dino/runner";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { invincible, mod, steady, track } from "./track.ts";

const holder = (name, from, to) =>
  mod({
    name,
    preUpdate(game) {
      if (game.tick >= from && game.tick < to) holdObstacles(game.use({ name: "runner" }));
    },
  });

Deno.test("no obstacle comes until half a second after the last of several holds", () => {
  const mods = [invincible, holder("first", 100, 700), holder("second", 300, 500)];
  const { run, step } = track({ mods, tuning: steady(400) });
  step(0, 99);
  while (!step().includes("Spawned"));
  assert.ok(Math.abs(run.tick - 729) <= 1, `${run.tick}`);
});

Deno.test("a short hold leaves a longer one alone, and one of no length is refused", () => {
  const { state, step } = track({ tuning: steady(400) });
  holdObstacles(state, 5);
  holdObstacles(state, 1);
  assert.ok(!step(0, 295).includes("Spawned"));
  assert.ok(step(0, 10).includes("Spawned"));
  assert.throws(() => holdObstacles(state, NaN), /NaN seconds/);
});

const SIDES = [160, 240, 320, 360, 390, 412, 464, 568, 599, 600, 768, 844, 1024, 1440, 2560, 5120];
const SCREENS = SIDES.flatMap((w) => SIDES.map((h) => plainView(w, h))).flatMap((view) => [
  view,
  { ...view, coarse: true },
  { ...view, safe: { x: 47, y: 20, w: view.w - 94, h: view.h - 41 } },
]);

Deno.test("what is sure to show is in the camera's view, on each screen and at each speed", () => {
  const frame = createFrame();
  for (const speed of [20, 150, 280, 320, 500, 857, 900, 20000]) {
    const { run, state, step } = track({ mods: [invincible], tuning: steady(speed) });
    step(0, 2);
    for (const view of SCREENS) {
      run.draw(view, frame);
      const { safe, coarse } = view;
      const scale = frame.camera.w / view.w;
      const [left, top] = [frame.camera.x + safe.x * scale, frame.camera.y + safe.y * scale];
      const isWide = safe.w >= safe.h && (safe.w >= 600 || safe.w >= 1.45 * safe.h);
      const shapes = coarse ? [] : safe.w < safe.h ? ["portrait"] : isWide ? ["landscape"] : [];
      for (const shape of ["any", ...shapes]) {
        const { x, y, w, h } = sureToShow(state, shape);
        const margins = [
          x - left,
          y - top,
          left + safe.w * scale - x - w,
          top + safe.h * scale - y - h,
        ];
        assert.ok(
          Math.min(...margins) > -1e-6,
          `${shape}, ${JSON.stringify(view)}, ${speed}: ${margins}`,
        );
      }
      assert.ok(left + safe.w * scale < SPAWN_X);
    }
  }
});

Deno.test("the manual's figures for what is in view are the real ones", () => {
  const edges = (speed, shape) => {
    const { x, y, w, h } = sureToShow(track({ tuning: steady(speed) }).state, shape);
    return [x, x + w, 300 - y, y + h - 300].map((edge) => Math.floor(edge + 1e-6));
  };
  assert.deepEqual(edges(280, "any"), [68, 394, 176, 18]);
  assert.deepEqual(edges(280, "portrait"), [0, 394, 228, 165]);
  assert.deepEqual(edges(280, "landscape"), [0, 960, 176, 44]);
  assert.throws(() => edges(280, "upright"), /no orientation "upright"/);
});
