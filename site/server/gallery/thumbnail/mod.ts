/**
 * Thumbnails: a run is played for some seconds, and its busiest frame becomes a PNG.
 * @module
 */
import { setImmediate } from "node:timers/promises";
import { createSkinCache, skinsOf } from "../../../../core/assets/mod.ts";
import * as F from "../../../../core/frame/frame.ts";
import type { Plugin } from "../../../../core/mod.ts";
import type { HostedRun, InputSource } from "../../../../core/stage/mod.ts";
import type { Bytes } from "../../../build/mod.ts";
import { THUMBNAIL } from "../../../gallery/mod.ts";
import { paint } from "./paint.ts";
import { encodePng } from "./png.ts";

/** Before this, a game may still be counting in. */
const FIRST_TICK = 150;
const LAST_TICK = 600;
/** A slow plugin, or one on a busy server, gets a picture from what was played by then. */
const MAX_PLAYING_MS = 4000;
const TICKS_APART = 12;
const VIEW = F.plainView(THUMBNAIL.w, THUMBNAIL.h);
const ACTION_LAYERS = (["actors", "player", "effects"] as const).map((it) => F.LAYERS.indexOf(it));

/** Plays the run, and closes it. It uses the last skin that the `mods` bring, as the app would. */
export async function renderThumbnail(
  run: HostedRun,
  player: InputSource,
  plugins: readonly Plugin[],
  mods: readonly Plugin[],
): Promise<Bytes> {
  const skins = skinsOf(plugins);
  const skinCache = createSkinCache({
    findSkin: (name) => Promise.resolve(skins.findLast((skin) => skin.name === name)),
  });
  // A skin that cannot be used leaves the usual one on, here as in the app.
  await skinCache.select(skinsOf(mods).at(-1)?.name ?? "").catch(() => {});
  const resources = skinCache.resources();

  async function drawFrame(): Promise<F.Frame> {
    const frame = await new Promise<F.Frame>((deliver) => run.draw(VIEW, F.createFrame(), deliver));
    resources.learn(frame.assets);
    return frame;
  }

  try {
    let best = await drawFrame();
    const endMs = performance.now() + MAX_PLAYING_MS;
    for (let tick = 1; tick <= LAST_TICK && performance.now() < endMs; tick++) {
      run.step(player.sample(tick, 0));
      if (tick % TICKS_APART) continue;
      await setImmediate();
      const frame = await drawFrame();
      if (frame.over) break;
      if (tick <= FIRST_TICK || activity(frame) >= activity(best)) best = frame;
    }
    return await encodePng(await paint(best, resources, THUMBNAIL));
  } finally {
    run.close();
  }
}

/** How much is going on in view. Each kind of thing counts for more than another of the same. */
function activity({ commands, length, camera }: F.Frame): number {
  const kinds = new Map<number, number>();
  for (let at = 0; at < length; at += F.STRIDE) {
    const x = commands[at + F.X];
    const inView = x >= camera.x && x + commands[at + F.W] <= camera.x + camera.w;
    if (!inView || !ACTION_LAYERS.includes(commands[at + F.LAYER])) continue;
    const shape = commands[at + F.SHAPE];
    const kind = shape === F.SPRITE ? F.SPRITE + commands[at + F.PAINT] * F.SPRITE : shape;
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  }
  return [...kinds.values()].reduce((sum, count) => sum + 2 - 1 / count, 0);
}
