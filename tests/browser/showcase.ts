/** `deno task showcase`: remakes the README's row of phones, from the real app. */

import { join } from "node:path";
import { createBot } from "../../core/replay/mod.ts";
import { QUEST_MIX, resolveMix } from "../../site/session/mod.ts";
import { ROOT } from "../scratch.ts";
import { controlsOf, type Rig, withRig } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { DUCK, JUMP, player } from "./player.ts";
import { reach } from "./preview.ts";

const SEED = 3;
const PHONE = { width: 360, height: 680 };
const GAP = 16;
/** The first boss has a shot in the air. */
const BOSS_TICK = 3210;

async function started(rig: Rig, game: string) {
  const phone = await player(rig, { viewport: PHONE });
  await phone.page.goto(`${rig.site.url}?game=${game}&seed=${SEED}`);
  await controlsOf(phone.page);
  await phone.start();
  return phone;
}

async function quest(rig: Rig) {
  const { page, frames } = await started(rig, "quest");
  const bot = createBot({ ...await resolveMix(QUEST_MIX), seed: SEED });
  let [before, shown] = [0, 0];
  for (let tick = 1; tick <= BOSS_TICK; tick++) {
    const [held = 0] = bot.sample(tick, 0);
    if (held === before) continue;
    await frames(tick - 1 - shown);
    for (const [bit, key] of [[JUMP, "Space"], [DUCK, "KeyS"]]) {
      if ((held ^ before) & bit) await page.keyboard[held & bit ? "down" : "up"](key);
    }
    [before, shown] = [held, tick - 1];
  }
  await frames(BOSS_TICK - shown);
  // The bot never finishes a new player's lessons.
  await page.locator(".hint").evaluate((hint) => hint.remove());
  return page.screenshot();
}

/** Holds each key for so many ticks, in turn. */
async function played(rig: Rig, game: string, keys: [key: string, ticks: number][]) {
  const { page, frames } = await started(rig, game);
  for (const [key, ticks] of keys) {
    await frames(2);
    await page.keyboard.down(key);
    await frames(ticks);
    await page.keyboard.up(key);
  }
  return page.screenshot();
}

async function editors(rig: Rig) {
  const { page, open } = await rig.phone({ viewport: PHONE, checks: false });
  const menu = menuOn(page);
  await open();
  await menu.show("Create");
  await menu.control("button", /^Make a game/).tap();
  await menu.control("button", /^Platformer/).tap();
  await reach(page, 1);
  const pictures = [];
  for (const name of ["dino", "tune"]) {
    const line = page.locator(".cm-line", { hasText: `const ${name} =` });
    while (!await line.count()) {
      await page.locator(".cm-scroller").evaluate(async (scroller) => {
        scroller.scrollBy(0, scroller.clientHeight / 2);
        await new Promise(requestAnimationFrame);
      });
    }
    await line.getByRole("button").first().tap();
    await menu.control("heading", name).waitFor();
    pictures.push(await page.screenshot());
    await menu.control("button", "Done").tap();
  }
  return pictures;
}

await withRig(async (rig) => {
  const slides = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"].map((key) => [key, 20]);
  const pictures = [
    await quest(rig),
    await played(rig, "platformer", [["Space", 90], ["ArrowRight", 50]]),
    await played(rig, "sand-slide", Array(8).fill(slides).flat()),
    ...await editors(rig),
  ];
  const viewport = { ...PHONE, width: pictures.length * (PHONE.width + GAP) - GAP };
  const { page } = await rig.phone({ viewport, isMobile: false });
  const images = pictures.map((png) =>
    `<img src="data:image/png;base64,${png.toBase64()}" style="border-radius: ${GAP}px">`
  );
  await page.setContent(`<body style="margin: 0; display: flex; gap: ${GAP}px">${images.join("")}`);
  const path = join(ROOT, "static/screenshots/made.png");
  await page.screenshot({ path, omitBackground: true });
  console.log(path);
});
Deno.exit();
