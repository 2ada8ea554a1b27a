/**
 * Times out a worker that stops answering. The worker's own time limit cannot interrupt a long
 * native call, such as a regular expression, so this is the second line of defence.
 */
import { HAS_CPU_TIME, processCpuMs } from "../cpu-time.ts";
import { SILENCE_MS, STALL_MS } from "../limits.ts";

/**
 * The watchdog counts its own polls and reads no clock. So time in which the page was asleep, or
 * the machine too busy to run it, is not held against a guest.
 */
const POLL_MS = 100;
/**
 * A stuck guest burns processor time, so where that is known, a poll counts only for as much as was
 * used. It counts for at least this, so that the busiest machine still ends one within seconds.
 */
const MIN_COUNTED_MS = 25;
/** Before any guest has run, silence is only a slow machine. */
const BOOT_MS = 60_000;

export interface WatchedWorker {
  /** Whether it owes a reply. */
  isWaiting(): boolean;
  hasRunGuest(): boolean;
  /** Told true once a guest is slow to return, and false when it has. */
  onStall(stalled: boolean): void;
  onTimeout(): void;
}

export interface Watchdog {
  /** Polls until the worker owes no reply. */
  start(): void;
  /** The worker has made progress. */
  reset(): void;
  /** The worker is alive but still on the same work: that puts off a timeout, and not a stall. */
  extend(): void;
  stop(): void;
}

export function createWatchdog(worker: WatchedWorker): Watchdog {
  let timer: ReturnType<typeof setInterval> | undefined;
  let silentMs = 0;
  let waitedMs = 0;
  let cpuAtMs = 0;
  let stalled = false;

  function countedMs(): number {
    if (!HAS_CPU_TIME) return POLL_MS;
    const usedMs = processCpuMs() - cpuAtMs;
    cpuAtMs += usedMs;
    return Math.max(MIN_COUNTED_MS, Math.min(usedMs, POLL_MS));
  }

  function poll(): void {
    // The timer outlives a batch by one poll, which spares starting one for each frame.
    if (!worker.isWaiting()) return stopPolling();
    const booting = !worker.hasRunGuest();
    silentMs += booting ? POLL_MS : countedMs();
    waitedMs += POLL_MS;
    if (!booting && waitedMs > STALL_MS && !stalled) {
      stalled = true;
      worker.onStall(true);
    }
    if (silentMs > (booting ? BOOT_MS : SILENCE_MS)) worker.onTimeout();
  }

  function stopPolling(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function reset(): void {
    silentMs = waitedMs = 0;
    if (stalled) worker.onStall(false);
    stalled = false;
  }

  return {
    start() {
      timer ??= setInterval(poll, POLL_MS);
    },
    reset,
    extend() {
      silentMs = 0;
    },
    stop() {
      stopPolling();
      reset();
    },
  };
}
