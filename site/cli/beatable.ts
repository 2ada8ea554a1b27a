/** What `dino check` says of whether a runner mod is beatable. */

import type { Sandbox } from "../../core/sandbox/sandbox.ts";
import { makeReplayLink } from "../../site/formats/share/mod.ts";
import { SEARCH_SECONDS, searchBeatable } from "../checks/mod.ts";
import type { RunSetup } from "../session/mod.ts";
import { UsageError } from "./command.ts";
import { DEFAULT_PORT } from "./listening.ts";

const MAX_SEARCH_SECONDS = 3600;

export const SEARCH_FLAG = {
  value: "SECONDS",
  help: `Time allowed to find whether a runner mod is beatable (${SEARCH_SECONDS}). 0 skips it.`,
};

export function parseSearchSeconds(text = `${SEARCH_SECONDS}`): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_SEARCH_SECONDS) return Number(text);
  throw new UsageError(`--search takes seconds, from 0 to ${MAX_SEARCH_SECONDS}, not "${text}".`);
}

export async function describeBeatable(sandbox: Sandbox, setup: RunSetup, seconds: number) {
  const timeUp = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const { answer, grounds, replay } = await searchBeatable(sandbox, setup, timeUp);
  const advice = answer === "undecided" && timeUp.aborted ? " --search allows longer." : "";
  const link = replay && makeReplayLink(replay, `http://localhost:${DEFAULT_PORT}/`);
  const doubt = answer === "no" ? "It is unbeatable." : "It may be unbeatable.";
  return {
    sentence: `Beatable: ${answer}. ${grounds}${advice}`,
    warning: link && `${doubt} This replay is the best run that was found: ${link}`,
  };
}
