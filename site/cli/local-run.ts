/** A run in this process, behind the same door as one in the sandbox. */

import { tuningWarnings } from "../../site/formats/config/mod.ts";
import { createBot } from "../../core/replay/mod.ts";
import { type Run, startRun } from "../../core/run.ts";
import type { SandboxedRun, SandboxWatchers } from "../../core/sandbox/sandbox.ts";
import type { Setup } from "../../core/setup.ts";
import type { InputSource } from "../../core/stage/controls.ts";
import { hostLocally } from "../../core/stage/hosted.ts";

/** What a simulation needs of a run, in the sandbox or out of it. */
export type SimulatedRun =
  & Omit<SandboxedRun, "manifests" | "played" | "examine" | "swapCosmetics">
  & (Pick<SandboxedRun, "played"> | Pick<Run, "recording">);

/** `load` is called for the real run and each throwaway one, so that they share no guest's variables. */
export function startLocally(
  load: (isReal: boolean) => Setup,
  watchers: SandboxWatchers,
): SimulatedRun {
  const run = startRun(load(true), watchers);
  const warnings = run.fault ? [] : tuningWarnings(load(false));
  let bot: InputSource | undefined;
  return {
    ...hostLocally(run),
    warnings,
    recording: run.recording,
    useBot: () => bot = createBot(load(false)),
    step: (input) => run.step(bot && !run.over ? bot.sample(run.tick + 1, 0) : input),
    inspect: () =>
      Promise.resolve({ tick: run.tick, state: run.states(), events: [...run.events] }),
  };
}
