/** Dino Quest's pictures of what the usual search cannot find: a late boss, a shop, a list. */
import { createFrame, LAYERS, plainView, type Raster } from "../../core/frame/mod.ts";
import type { Size } from "../../core/kernel/mod.ts";
import { definePlugin } from "../../core/mod.ts";
import { createBot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { bosses } from "../../plugins/quest/mod.ts";
import runner, { sureToShow } from "../../plugins/runner/mod.ts";
import { type Mix, QUEST_MIX, resolveMix } from "../session/mod.ts";
import { paintFrame, SEED } from "./draw.ts";

/** The second region has begun by then. */
const FIRST_BOSS_SECONDS = 26;
/** By this age, a shot is between the boss and the dino. */
const SHOT_SECONDS = 1.25;
/** How much sky shows, as a share of the picture's width. */
const ABOVE_GROUND = 0.5;
/** Field units to the right of the boss. */
const MARGIN = 30;
/** In CSS pixels: an upright phone, whose lowest third has the missions. */
const UPRIGHT = { w: 330, h: 660 };
const SHOP_SAVES = { upgrades: { coins: 250 } };
const SHOP_OFFERED_TICK = 30;

/** For the mods that only a menu shows, by name. */
export const MENU_PICTURES: Readonly<Record<string, (mix: Mix, size: Size) => Promise<Raster>>> = {
  missions: drawMissions,
  upgrades: drawShop,
};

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

async function drawMissions(mix: Mix, size: Size): Promise<Raster> {
  const { plugins } = await resolveMix(mix);
  const run = startRun({ plugins, seed: SEED });
  const frame = createFrame();
  run.draw(plainView(UPRIGHT.w, UPRIGHT.h), frame);
  run.close();
  for (const box of [frame.camera, frame.hud]) {
    const h = box.w * size.h / size.w;
    Object.assign(box, { y: box.y + box.h - h, h });
  }
  return paintFrame(frame, plugins, size, LAYERS);
}

async function drawShop(mix: Mix, size: Size): Promise<Raster> {
  const { plugins } = await resolveMix(mix);
  const run = startRun({ plugins, seed: SEED, saves: SHOP_SAVES });
  while (run.tick < SHOP_OFFERED_TICK) run.step();
  run.step([1 << Object.keys(run.plan.actions).indexOf("shop")]);
  const frame = createFrame();
  run.draw(plainView(size.w, size.h), frame);
  run.close();
  return paintFrame(frame, plugins, size, LAYERS);
}
