/** Opens the check with timed ticks, so that a slow plugin is told so at once. */
import { createFrame, plainView } from "../../../core/frame/frame.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import { startRun } from "../../../core/run.ts";
import { type CheckSubject, SIDES, SLOW_SAMPLES } from "../../../core/sandbox/check.ts";
import type { Setup } from "../../../core/setup.ts";
import { allow, type Steps, timed } from "./budget.ts";
import { mashButtons } from "./inputs.ts";
import { shield } from "./shield.ts";

const COMPARED_TICKS = 240;
const SHARE_OF_TIME = 0.1;
const VIEW = plainView(844, 390);

/** Gives the faults that it met. The two sides take turns, so a busy machine slows both alike. */
export function* timeTicks(subject: CheckSubject, setup: Setup): Steps<Fault[]> {
  const { suspects, compareCost } = subject;
  const builtIn = setup.plugins.filter(({ name }) => !suspects.includes(name));
  const hasBaseline = compareCost && builtIn.some(({ field }) => field);
  const faults: Fault[] = [];
  const runs = (hasBaseline ? [setup.plugins, builtIn] : [setup.plugins]).map((plugins) => {
    const run = startRun({ ...setup, plugins }, { onFault: (fault) => faults.push(fault) });
    shield(run, Infinity);
    return { run, masher: mashButtons(run.plan, setup.seed), frame: createFrame() };
  });

  const isTimeUp = allow(subject, SHARE_OF_TIME);
  for (let tick = 1; !runs[0].run.over && faults.length === 0; tick++) {
    if (tick > SLOW_SAMPLES && (!compareCost || tick > COMPARED_TICKS || isTimeUp())) break;
    for (const [side, { run, masher, frame }] of runs.entries()) {
      const input = masher.sample(tick, 0);
      yield* timed({ stage: "timing", tick, timed: SIDES[side] }, () => {
        run.step(input);
        run.draw(VIEW, frame);
      });
    }
  }
  for (const { run } of runs) run.close();
  return faults;
}
