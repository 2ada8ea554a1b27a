/** `deno task animation`: remakes the README's GIF, from the bot's keys in the real page. */

import { join } from "node:path";
import gifenc from "gifenc";
import { createBot } from "../../core/replay/mod.ts";
import { pluginsWith } from "../site/session/mixes.ts";
import { ROOT } from "../scratch.ts";
import { withRig } from "./harness.ts";
import { DUCK, JUMP, player } from "./player.ts";

/** At this width, each pixel of the art is two of the picture's. */
const SIZE = { width: 960, height: 300 };
const SEED = 3;
const MODS = ["coins", "crates"];
const TICKS = { aPicture: 3, unseen: 120, played: 560, afterCrash: 140 };
/** The palette's last entry means "as in the picture before". */
const UNCHANGED = 255;

function chooseLooks(mods: string[]): string {
  const settings = { skin: "jointed-dino", mods: Object.fromEntries(mods.map((m) => [m, true])) };
  return Object.entries(settings).map(([name, value]) =>
    `localStorage["dino-arcade/settings/${name}"] = '${JSON.stringify({ version: 1, value })}';`
  ).join("");
}

function readPixels() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(data.buffer).toBase64();
}

const pictures: Uint8Array[] = [];
await withRig(async (rig) => {
  const { page, start, frames, data } = await player(rig, { viewport: SIZE }, chooseLooks(MODS));
  const bot = createBot({ plugins: await pluginsWith(...MODS), seed: SEED });
  await start();
  for (let tick = 1, before = 0, left = TICKS.afterCrash; left > 0; tick++) {
    const [held = 0] = tick < TICKS.played ? bot.sample(tick, 0) : [];
    for (const [bit, key] of [[JUMP, "Space"], [DUCK, "KeyS"]]) {
      if ((held ^ before) & bit) await page.keyboard[held & bit ? "down" : "up"](key);
    }
    before = held;
    await frames(1);
    if ((await data()).phase === "over") left--;
    if (tick < TICKS.unseen || tick % TICKS.aPicture) continue;
    pictures.push(Uint8Array.fromBase64(await page.evaluate(readPixels)));
  }
});

const samples = pictures.filter((_, index) => index % 20 === 0);
const palette = gifenc.quantize(await new Blob(samples).bytes(), UNCHANGED);
const gif = gifenc.GIFEncoder();
let shown: Uint8Array | undefined;
for (const picture of pictures) {
  const colours = gifenc.applyPalette(picture, palette);
  const changes = colours.map((colour, at) => colour === shown?.[at] ? UNCHANGED : colour);
  gif.writeFrame(changes, SIZE.width, SIZE.height, {
    palette: shown ? undefined : Array.from({ length: 256 }, (_, n) => palette[n] ?? [0, 0, 0]),
    delay: TICKS.aPicture * 1000 / 60,
    transparent: true,
    transparentIndex: UNCHANGED,
    dispose: 1,
  });
  shown = colours;
}
gif.finish();
const path = join(ROOT, "static/screenshots/play.gif");
Deno.writeFileSync(path, gif.bytes());
console.log(path);
Deno.exit();
