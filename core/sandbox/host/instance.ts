/** One worker, and the watchdog that ends it. It takes one batch at a time, and is never reused. */
import { HAS_CPU_TIME, processCpuMs } from "../cpu-time.ts";
import { SILENCE_MS, STALL_MS } from "../limits.ts";
import type { Call, Reply, Report, SandboxFiles, Violation } from "../protocol.ts";

/**
 * The watchdog counts its own beats and reads no clock. So time in which the page was asleep, or
 * the machine too busy to run it, is not held against a guest.
 */
const BEAT_MS = 100;
/**
 * A stuck guest burns processor time, so where that is known, a beat counts only for as much as was
 * used. It counts for at least this, so that the busiest machine still ends one within seconds.
 */
const LEAST_BEAT_MS = 25;
/** Before any guest has run, silence is only a slow machine. */
const BOOT_MS = 60_000;

const SILENT = "It stopped answering, and was ended. Look for work that never ends.";

/** The instance has been discarded. */
export class ViolationError extends Error {
  constructor(readonly violation: Violation) {
    super(violation.message);
  }
}

export interface Instance {
  /** The last guest to have run, or -1. */
  readonly lastGuest: number;
  onNote?(json: string): void;
  /** Told the guest that is slow to return, then undefined once it has. */
  onStall?(guest: number | undefined): void;
  /** Rejects with {@link ViolationError}. */
  send(calls: readonly Call[]): Promise<Reply>;
  /** Ends it, and blames the last guest that ran. */
  discard(message: string): void;
  close(): void;
}

export function spawn(
  { quickJs, runtime }: SandboxFiles,
  workerUrl: string,
  onClose: () => void,
): Instance {
  const worker = new Worker(workerUrl, { type: "module" });
  let waiting: { resolve(reply: Reply): void; reject(reason: Error): void } | undefined;
  let failure: ViolationError | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let guest = -1;
  let silentMs = 0;
  let waitedMs = 0;
  let cpuAtMs = 0;
  let stalled = false;
  let betweenHooks = false;

  function countedMs(): number {
    if (!HAS_CPU_TIME) return BEAT_MS;
    const usedMs = processCpuMs() - cpuAtMs;
    cpuAtMs += usedMs;
    return Math.max(LEAST_BEAT_MS, Math.min(usedMs, BEAT_MS));
  }

  function beat(): void {
    // The timer outlives a batch by one beat, which spares starting one for each frame.
    if (!waiting) return watchdog = void clearInterval(watchdog);
    silentMs += guest < 0 ? BEAT_MS : countedMs();
    waitedMs += BEAT_MS;
    if (guest >= 0 && waitedMs > STALL_MS && !stalled) {
      stalled = true;
      instance.onStall?.(guest);
    }
    if (silentMs > (guest < 0 ? BOOT_MS : SILENCE_MS)) {
      end({
        guest,
        hook: "its code",
        tick: -1,
        message: SILENT,
        place: "",
        limit: "time",
        betweenHooks,
      });
    }
  }

  function heard(): void {
    silentMs = waitedMs = 0;
    if (stalled) instance.onStall?.(undefined);
    stalled = false;
  }

  function end(violation: Violation): void {
    if (failure) return;
    failure = new ViolationError(violation);
    worker.terminate();
    clearInterval(watchdog);
    heard();
    onClose();
    waiting?.reject(failure);
  }

  function discard(message: string): void {
    end({ guest, hook: "its code", tick: -1, message, place: "" });
  }

  worker.onerror = (event) => {
    event.preventDefault();
    discard(event.message || "Its worker did not start.");
  };
  worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
    if (failure) return;
    switch (report.kind) {
      case "turn":
        if (guest < 0) heard();
        guest = report.guest;
        betweenHooks = false;
        return;
      case "between-hooks":
        betweenHooks = true;
        return;
      case "working":
        silentMs = 0;
        return;
      case "note":
        return instance.onNote?.(report.json);
      case "violation":
        return end(report.violation);
      case "reply":
        waiting?.resolve(report.reply);
        waiting = undefined;
    }
    heard();
  };

  function post(calls: readonly Call[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting = { resolve, reject };
      watchdog ??= setInterval(beat, BEAT_MS);
      worker.postMessage(calls);
    });
  }

  let last: Promise<unknown> = post([{ op: "boot", quickJs, runtime }]).catch(() => {});
  const instance: Instance = {
    send(calls) {
      const reply = last.then(() => post(calls));
      // A failure stays in the verdict, for the next batch to find.
      last = reply.catch(() => {});
      return reply;
    },
    get lastGuest() {
      return guest;
    },
    discard,
    close() {
      guest = -1;
      discard("It was closed.");
    },
  };
  return instance;
}
