/** Times a run in the sandbox, from outside, since there is no clock inside. */

import { createFrame, plainView } from "../../core/frame/frame.ts";
import { TICK_SECONDS } from "../../core/kernel/time.ts";
import { mashButtons } from "../../core/sandbox/check-inputs.ts";
import type { Sandbox, SandboxSetup } from "../../core/sandbox/sandbox.ts";

const MOST_TICKS = 240;
/** A phone is several times slower than a computer, and has to paint the frame too. */
const COMFORTABLE_MS = TICK_SECONDS * 1000 / 4;
const VIEW = plainView(844, 390);

/** `baseline` is the same run without its guests, if there is one. */
export async function describeCost(
  sandbox: Sandbox,
  setup: SandboxSetup,
  baseline?: SandboxSetup,
): Promise<string> {
  const ms = await timeTick(sandbox, setup);
  const without = baseline && ` (${(await timeTick(sandbox, baseline)).toFixed(2)} ms without it)`;
  const warning = ms > COMFORTABLE_MS ? " That may be too slow for a phone." : "";
  return `Cost: ${ms.toFixed(2)} ms per tick, drawing included${without ?? ""}.${warning}`;
}

/** The median, in milliseconds, which a busy computer disturbs less than the mean. */
async function timeTick(sandbox: Sandbox, setup: SandboxSetup): Promise<number> {
  const run = await sandbox.start(setup);
  const masher = mashButtons(run.plan, setup.seed);
  const times: number[] = [];
  let frame = createFrame();
  while (times.length < MOST_TICKS && !frame.over) {
    const start = performance.now();
    run.step(masher.sample(times.length + 1, 0));
    frame = await new Promise((deliver) => run.draw(VIEW, frame, deliver));
    times.push(performance.now() - start);
  }
  run.close();
  return times.sort((a, b) => a - b)[times.length >> 1];
}
