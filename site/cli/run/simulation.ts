/** Plays a run with no screen and no clock, and prints it as lines of JSON. */

import { describeFault, type Fault, isNumbers } from "../../../core/kernel/mod.ts";
import { createBot, type PlayedRun } from "../../../core/replay/mod.ts";
import type { Summary } from "../../../core/run.ts";
import type { SandboxWatchers } from "../../../core/sandbox/mod.ts";
import type { Saves } from "../../../core/saves.ts";
import type { InputSource } from "../../../core/stage/mod.ts";
import type { LaunchedRun } from "../../session/mod.ts";
import { EXIT, type ExitCode } from "../command.ts";
import * as terminal from "../output.ts";

export interface Simulation {
  /** Starts the run, in the sandbox or out of it. */
  start(watchers: SandboxWatchers): Promise<LaunchedRun>;
  readonly input: InputSource | "bot";
  /** It stops here, unless the run ends sooner. */
  readonly ticks: number;
  readonly trace: boolean;
  /** Whether a cosmetic plugin might log or fail, if it were stepped past the end of the run. */
  readonly mustNotOverrun?: boolean;
  /** Given what a replay needs, before the result is printed. */
  onPlayed?(run: Pick<PlayedRun, "recording" | "summary" | "fault">): Promise<void>;
  /** Given the saves as the run left them. */
  onSaves?(saves: Saves): Promise<void>;
}

/** To ask where a run stands costs far more than a tick, so it is asked only this often. */
const BATCH_TICKS = 60;

export async function simulate(
  { start, input, ticks, trace, mustNotOverrun, onPlayed, onSaves }: Simulation,
  { printLine, printNotice }: Pick<typeof terminal, "printLine" | "printNotice"> = terminal,
): Promise<ExitCode> {
  const print = (line: object) => printLine(JSON.stringify(line, spellOutTypedArrays));
  let failure: Fault | undefined;
  const run = await start({
    onLog: ({ tick, plugin, log }) => print({ tick, plugin, log }),
    onFault(fault) {
      if (!fault.cosmetic) failure ??= fault;
      printNotice(formatFault(fault));
    },
  });
  for (const warning of run.warnings) printNotice(`dino: Warning: ${warning}`);
  if (input === "bot") run.useBot(createBot);

  const batch = trace || mustNotOverrun ? 1 : BATCH_TICKS;
  let summary = await run.summary();
  for (let sent = 0; sent < ticks && !summary.over && !failure;) {
    for (const last = Math.min(sent + batch, ticks); sent < last; sent++) {
      run.step(input === "bot" ? [] : input.sample(sent + 1, 0));
    }
    if (trace) {
      const { tick, state, events } = await run.inspect();
      print({ tick, state, events });
    }
    summary = await run.summary();
  }

  // A run that failed as it started has left nothing to keep.
  const saves = onSaves && failure?.tick !== 0 && await run.saves();
  // A plugin may log as it shuts down, and the result must still be the last line. Calls take
  // effect in order, so the answer to one more means that the closing is done.
  run.close();
  await run.summary();
  await onPlayed?.({ recording: run.recording(), summary, fault: failure });
  if (saves) await onSaves(saves);
  print(resultOf(summary));
  return failure ? EXIT.no : EXIT.success;
}

/** The last line of `sim` and of `verify`. */
export function resultOf({ tick, over, score, hash, lines }: Summary): object {
  return { tick, phase: over ? "over" : "running", score, hash, ...lines && { lines } };
}

export function formatFault(fault: Fault): string {
  return `dino: ${fault.cosmetic ? "Switched off a cosmetic plugin. " : ""}${describeFault(fault)}`;
}

/** JSON would write a typed array as an object with numbers for keys. */
function spellOutTypedArrays(_key: string, value: unknown): unknown {
  return isNumbers(value) ? Array.from(value) : value;
}
