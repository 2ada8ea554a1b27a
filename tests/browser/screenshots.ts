/** `deno task screenshots`: remakes the manifest's screenshots from real play. */

import { join } from "node:path";
import { ROOT } from "../scratch.ts";
import { withRig } from "./harness.ts";
import { findScript, playInPage } from "./scripted-run.ts";

const SHOTS = { narrow: "portrait", wide: "landscape" } as const;
const PIXEL_RATIO = 2;
/** The picture is of the dino on its way up, with some score on the board. */
const MOMENT = { jump: 5, ticksAfter: 9 };

const script = findScript(900);
const ticks = script.jumps[MOMENT.jump] + MOMENT.ticksAfter;

await withRig(async ({ phone }) => {
  for (const [name, orientation] of Object.entries(SHOTS)) {
    const { context, page, open } = await phone({ orientation, deviceScaleFactor: PIXEL_RATIO });
    await open(`?seed=${script.seed}`);
    await playInPage(page, { ...script, ticks });
    // A screenshot takes a while, so the picture is held still for it.
    await page.evaluate(() => void (globalThis.requestAnimationFrame = () => 0));
    const path = join(ROOT, "static/screenshots", `${name}.png`);
    await page.screenshot({ path });
    await context.close();
    console.log(path);
  }
});
