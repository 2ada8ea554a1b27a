/** Plays a run with no screen and no clock, and tells of it in lines of JSON. */

import { describeFault, type Fault } from "../../core/kernel/fault.ts";
import { isNumbers } from "../../core/kernel/state.ts";
import { startRun } from "../../core/run.ts";
import type { Setup } from "../../core/setup.ts";
import type { InputSource } from "../../core/stage/controls.ts";
import { EXIT, type ExitCode } from "./command.ts";
import * as terminal from "./output.ts";

export interface Simulation {
  readonly setup: Setup;
  readonly input: InputSource;
  /** It stops here, unless the run ends sooner. */
  readonly ticks: number;
  readonly trace: boolean;
}

export function simulate(
  { setup, input, ticks, trace }: Simulation,
  { printLine, printNotice }: Pick<typeof terminal, "printLine" | "printNotice"> = terminal,
): ExitCode {
  const print = (line: object) => printLine(JSON.stringify(line, spellOutTypedArrays));
  const run = startRun(setup, { onLog: print, onFault: (fault) => printNotice(tell(fault)) });

  while (!run.over && run.tick < ticks) {
    run.step(input.sample(run.tick + 1, 0));
    if (trace) print({ tick: run.tick, state: run.states(), events: run.events });
  }

  // A plugin may log as it shuts down, and the result must still be the last line.
  const { tick, over, score, hash } = run.summary();
  run.close();
  print({ tick, phase: over ? "over" : "running", score, hash });
  return run.fault ? EXIT.no : EXIT.success;
}

function tell(fault: Fault): string {
  return `dino: ${fault.cosmetic ? "Switched off a cosmetic plugin. " : ""}${describeFault(fault)}`;
}

/** JSON would write a typed array as an object with numbers for keys. */
function spellOutTypedArrays(_key: string, value: unknown): unknown {
  return isNumbers(value) ? Array.from(value) : value;
}
