/** Plays a replay again, to see whether its inputs earn its claim. */
import { createFrame, type View } from "../../core/frame/mod.ts";
import { describeFault, type Fault } from "../../core/kernel/mod.ts";
import { playBack, type Replay } from "../../core/replay/mod.ts";
import type { Summary } from "../../core/run.ts";
import { isGuestError } from "../../core/sandbox/mod.ts";
import type { HostedRun } from "../../core/stage/mod.ts";
import { t } from "../languages/mod.ts";
import type { Catalogue } from "./catalogue.ts";
import { launch, type SandboxSource } from "./launch.ts";
import type { Mix } from "./mix.ts";
import { mixOfReplay, recordingOf } from "./replay.ts";
import { resolveMix } from "./resolve.ts";
import { rulesOnly } from "./setup.ts";

export interface Verification {
  /** Whether the inputs earn the claim. */
  readonly earned: boolean;
  /** Where the inputs really lead, by the claimed tick or the run's end. */
  readonly summary: Summary;
  /** Why they do not earn it, in a sentence. */
  readonly reason?: string;
  /** A failure in `draw` leaves the claim standing, since drawing earns nothing. */
  readonly fault?: Fault;
}

export interface VerifyOptions {
  /** Told how far it has got, from 0 to 1. */
  onProgress?(fraction: number): void;
  readonly signal?: AbortSignal;
  /** Draws the last tick in this view, which is where a run that failed in `draw` stopped. */
  readonly view?: View;
  /** The replay's mix, if that is known already, which spares reading its guests again. */
  readonly mix?: Mix;
  /** Where the plugins that it does not carry come from. Default: the built-in ones. */
  readonly catalogue?: Catalogue;
}

/** The longest that the thread is held, and that an abort or the run's end goes unnoticed. */
const SLICE_MS = 12;
/** The same in the sandbox, which does not hold this thread, and where to ask costs most. */
const SANDBOXED_SLICE_MS = 200;
/** To ask where a run stands costs far more than a tick, so batches grow while they are quick. */
const BATCH_TICKS = { min: 60, max: 7680 };
const NEVER_STARTED: Summary = { tick: 0, over: true, score: 0, hash: "" };

/**
 * A false claim is an answer, not an error: this rejects only if the replay cannot be played here,
 * or when it is aborted.
 */
export async function verifyReplay(
  replay: Replay,
  openSandbox: SandboxSource,
  options: VerifyOptions = {},
): Promise<Verification> {
  options.signal?.throwIfAborted();
  let fault: Fault | undefined;
  let run: HostedRun;
  try {
    const { catalogue } = options;
    const mix = options.mix ?? await mixOfReplay(replay, openSandbox, catalogue);
    const setup = await resolveMix(mix, catalogue);
    run = await launch(rulesOnly({ ...setup, seed: replay.seed }), openSandbox, {
      sandboxed: replay.guests.length > 0,
      onFault: (news) => fault ??= news,
    });
  } catch (error) {
    if (isGuestError(error)) return compare(replay, NEVER_STARTED, error.fault);
    throw error;
  }
  let summary: Summary;
  try {
    summary = await playOut(replay, run, options);
    if (options.view) run.draw(options.view, createFrame(), () => {});
  } finally {
    run.close();
  }
  // Calls take effect in order, so by this answer any failure in shutting down has been told.
  await run.summary();
  return compare(replay, summary, fault);
}

async function playOut(replay: Replay, run: HostedRun, options: VerifyOptions): Promise<Summary> {
  const inputs = playBack(recordingOf(replay, run.plan));
  let summary = await run.summary();
  const sliceMs = replay.guests.length ? SANDBOXED_SLICE_MS : SLICE_MS;
  let batch = BATCH_TICKS.min;
  let restedAt = performance.now();
  for (let sent = 0; sent < replay.ticks && !summary.over;) {
    const startedAt = performance.now();
    for (const last = Math.min(sent + batch, replay.ticks); sent < last;) {
      run.step(inputs.sample(++sent, 0));
    }
    summary = await run.summary();
    const now = performance.now();
    batch = now - startedAt < sliceMs / 2
      ? Math.min(batch * 2, BATCH_TICKS.max)
      : Math.max(batch / 2, BATCH_TICKS.min);
    if (now - restedAt >= SLICE_MS) {
      options.onProgress?.(sent / replay.ticks);
      await nextTask();
      restedAt = performance.now();
    }
    options.signal?.throwIfAborted();
  }
  options.onProgress?.(1);
  return summary;
}

/** A message, since a timer waits 4 ms when nested, and a whole second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

function compare({ score, ticks }: Replay, summary: Summary, fault?: Fault): Verification {
  const refute = (reason: string) => ({ earned: false, summary, reason, ...fault && { fault } });
  if (fault && fault.hook !== "draw") return refute(describeFault(fault));
  if (summary.tick !== ticks) {
    return refute(
      t("It claims {ticks} ticks, but the run ends at tick {end}.", { ticks, end: summary.tick }),
    );
  }
  if (summary.score !== score) {
    return refute(
      t("It claims a score of {score}, but its inputs earn {earned}.", {
        score,
        earned: summary.score,
      }),
    );
  }
  return { earned: true, summary, ...fault && { fault } };
}
