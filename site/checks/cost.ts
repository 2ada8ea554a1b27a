/** Times a run in the sandbox, from outside, since there is no clock inside. */

import { createFrame, type Frame, plainView } from "../../core/frame/mod.ts";
import { TICK_SECONDS } from "../../core/kernel/mod.ts";
import { isGuest, type Sandbox } from "../../core/sandbox/mod.ts";
import { forSandbox, type RunSetup } from "../session/mod.ts";
import { mashButtons } from "./inside/inputs.ts";

const MAX_TICKS = 240;
/** Ticks that share one trip to the sandbox, so that the trip does not swamp them. */
const BATCH_TICKS = 8;
/** A phone is several times slower than a computer, and has to paint the frame too. */
const COMFORTABLE_MS = TICK_SECONDS * 1000 / 4;
const VIEW = plainView(844, 390);

/** Compares it with the same run without its guests, unless the game itself is one. */
export async function describeCost(sandbox: Sandbox, setup: RunSetup): Promise<string> {
  const builtIn = setup.plugins.filter((plugin) => !isGuest(plugin));
  const baseline = builtIn.some(({ field }) => field) ? { ...setup, plugins: builtIn } : undefined;
  const ms = await timeTick(sandbox, setup);
  const without = baseline && ` (${(await timeTick(sandbox, baseline)).toFixed(2)} ms without it)`;
  const warning = ms > COMFORTABLE_MS ? " That may be too slow for a phone." : "";
  return `Cost: ${ms.toFixed(2)} ms per tick, drawing included${without ?? ""}.${warning}`;
}

/** The median, in milliseconds, which a busy computer disturbs less than the mean. */
async function timeTick(sandbox: Sandbox, setup: RunSetup): Promise<number> {
  const run = await sandbox.start(forSandbox(setup));
  const masher = mashButtons(run.plan, setup.seed);
  const spare = createFrame();
  const times: number[] = [];
  function playOne(tick: number): Promise<Frame> {
    run.step(masher.sample(tick, 0));
    return new Promise((deliver) => run.draw(VIEW, spare, deliver));
  }
  for (let first = 1; first <= MAX_TICKS; first += BATCH_TICKS) {
    const start = performance.now();
    const frames = await Promise.all(
      Array.from({ length: BATCH_TICKS }, (_, i) => playOne(first + i)),
    );
    times.push((performance.now() - start) / BATCH_TICKS);
    if (frames.some(({ over }) => over)) break;
  }
  run.close();
  return times.sort((a, b) => a - b)[times.length >> 1];
}
