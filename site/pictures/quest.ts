/** Dino Quest's picture. Its boss comes too late for the usual search. */
import { createFrame, plainView, type Raster } from "../../core/frame/mod.ts";
import type { Size } from "../../core/kernel/mod.ts";
import { definePlugin } from "../../core/mod.ts";
import { createBot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { bosses } from "../../plugins/quest/mod.ts";
import runner, { sureToShow } from "../../plugins/runner/mod.ts";
import { QUEST_MIX, resolveMix } from "../session/mod.ts";
import { paintFrame, SEED } from "./draw.ts";

/** The second region has begun by then. */
const FIRST_BOSS_SECONDS = 26;
/** By this age, a shot is between the boss and the dino. */
const SHOT_SECONDS = 1.25;
/** How much sky shows, as a share of the picture's width. */
const ABOVE_GROUND = 0.5;
/** Field units to the right of the boss. */
const MARGIN = 30;

/** The first boss, in the second region, with a shot in the air. */
export async function drawQuest(size: Size): Promise<Raster> {
  const tuning = { bosses: { firstBoss: FIRST_BOSS_SECONDS } };
  const setup = { ...await resolveMix({ ...QUEST_MIX, tuning }), seed: SEED };
  let isShotInAir = false;
  const watcher = definePlugin({
    name: "watcher",
    requires: [runner, bosses],
    update(game) {
      isShotInAir = game.use(bosses).shots.some(({ age }) => age > SHOT_SECONDS);
    },
    draw(game, _state, pen) {
      const course = game.use(runner);
      const { x, w } = sureToShow(course);
      pen.camera(x, course.groundY - ABOVE_GROUND * w, w + MARGIN, w * size.h / size.w);
    },
  });
  const run = startRun({ ...setup, plugins: [...setup.plugins, watcher] });
  const bot = createBot(setup);
  while (!isShotInAir) {
    if (run.over) throw new Error("Cannot draw Dino Quest: the bot did not reach its first boss.");
    run.step(bot.sample(run.tick + 1, 0));
  }
  const frame = createFrame();
  run.draw(plainView(size.w, size.h), frame);
  run.close();
  return paintFrame(frame, setup.plugins, size);
}
