/** A card's picture, with help for the built-in mods that the usual search cannot show. */
import { createFrame, LAYERS, plainView, type Raster } from "../../core/frame/mod.ts";
import type { Size } from "../../core/kernel/mod.ts";
import { startRun } from "../../core/run.ts";
import { type Mix, resolveMix } from "../session/mod.ts";
import { drawPicture, paintFrame, type PictureOptions, SEED } from "./draw.ts";

/** What brings a mod that comes late in a run into a picture's ten seconds. */
const TUNING: Readonly<Record<string, Mix["tuning"]>> = {
  pterodactyls: { runner: { baseSpeed: 480 } },
  bosses: { bosses: { firstBoss: 0 } },
};

/** In CSS pixels: an upright phone, whose lowest third has the missions. */
const UPRIGHT = { w: 330, h: 660 };
const SHOP_SAVES = { upgrades: { coins: 250 } };
const SHOP_OFFERED_TICK = 30;

/** For the mods that only a menu shows, by name. */
const MENU_PICTURES: Readonly<Record<string, (mix: Mix, size: Size) => Promise<Raster>>> = {
  missions: drawMissions,
  upgrades: drawShop,
};

export function drawCardPicture(mix: Mix, options: PictureOptions): Promise<Raster> {
  const { mods = [], guests = [], skin } = mix;
  if (mods.length !== 1 || guests.length || skin) return drawPicture(mix, options);
  const [mod] = mods;
  return MENU_PICTURES[mod]?.(mix, options.size) ??
    drawPicture({ ...mix, tuning: TUNING[mod] ?? mix.tuning }, options);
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
