/** Where a replay becomes something to race. */
import type { Replay } from "../../../core/replay/mod.ts";
import {
  mixOfReplay,
  resolveMix,
  rulesKey,
  type SandboxSource,
  type Verification,
  type VerifyOptions,
  verifyReplay,
} from "../../session/mod.ts";
import type { App } from "./app.ts";
import { claimedDay } from "./daily.ts";
import { type Challenge, FRONT_MIX } from "./mode.ts";

/** Plays the replay through. It rejects if that cannot be done here. */
export async function prepareChallenge(
  claim: Replay,
  whose: Challenge["whose"],
  openSandbox: SandboxSource,
  options?: VerifyOptions,
): Promise<{ challenge: Challenge; verification: Verification }> {
  const mix = await mixOfReplay(claim, openSandbox);
  const verification = await verifyReplay(claim, openSandbox, { ...options, mix });
  const { summary } = verification;
  const [key, dailyKey] = (await Promise.all([resolveMix(mix), resolveMix(FRONT_MIX)]))
    .map(rulesKey);
  const daily = key === dailyKey && !claim.saves ? claimedDay(claim) : undefined;
  const replay = { ...claim, score: summary.score, ticks: summary.tick, daily };
  return { challenge: { kind: "challenge", mix, replay, summary, whose }, verification };
}

/** Races the ghost of one of the player's own runs. */
export async function raceOwn(app: App, replay: Replay): Promise<void> {
  await app.play((await prepareChallenge(replay, "own", app.sandbox)).challenge);
}
