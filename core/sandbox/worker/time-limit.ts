/** Times a guest out, by interrupting QuickJS. It lives outside the interpreter, beyond reach. */
import { HAS_CPU_TIME, threadCpuMs } from "../cpu-time.ts";
import { TURN_MS } from "../limits.ts";
import { type Duration, type Limit, LOADING, type Report, type Turn } from "../protocol.ts";

/** By the clock, a longer gap between polls is a busy machine or a sleeping page. */
const LONGEST_POLL_MS = 20;
const PROGRESS_EVERY_MS = 50;
/** An async function swallows an interrupt. After this many, there is no stack trace to wait for. */
const MAX_INTERRUPTS = 3;

export const ENDLESS = "It took too long, and was stopped. Look for a loop that never ends. " +
  "If each one ends, do less at once.";

/** The last hook to run had returned, and no line of a guest's is on the stack. */
const ENGINE_TOO_SLOW = {
  hook: "the engine's work for it",
  message: `It is too slow: one tick took over ${TURN_MS} ms, outside its own hooks. ` +
    "Have fewer things at once, or smaller ones.",
};

export interface TimeLimit {
  readonly stopped: boolean;
  /** QuickJS has been interrupted, even if it then reported success. */
  readonly interrupted: boolean;
  /** The guest that has done the most work. */
  busiest(): number;
  enter(guest: number, hook: string, tick: number): void;
  /** The hook that was entered has returned. */
  leave(): void;
  progress(): void;
  /** Until the next `enter`, the worker is compiling, which the host must not hold against a guest. */
  compiling(): void;
  /** QuickJS asks this each few thousand instructions. True stops it. */
  poll(): boolean;
  /** Reports a violation. Only the first counts. */
  stop(message: string, place?: string, limit?: Limit): void;
}

export function startStopwatch(): () => Duration {
  const cpuAtMs = HAS_CPU_TIME ? threadCpuMs() : 0;
  const startMs = performance.now();
  return () => {
    const clockMs = performance.now() - startMs;
    return { clockMs, cpuMs: HAS_CPU_TIME ? threadCpuMs() - cpuAtMs : clockMs };
  };
}

export function createTimeLimit(report: (report: Report) => void): TimeLimit {
  const polls = new Map<number, number>();
  let turn: Turn = { guest: -1, hook: LOADING, tick: 0 };
  let [polledAtMs, reportedAtMs, spentMs, interrupts] = [0, 0, 0, 0];
  let cpuAtMs: number | undefined;
  let betweenHooks = false;
  /** The host knows that this stretch of work is the engine's, in case its watchdog ends it. */
  let hostKnows = false;

  function chargeByClock(nowMs: number): void {
    spentMs += Math.min(nowMs - polledAtMs, LONGEST_POLL_MS);
    polledAtMs = nowMs;
  }

  /** Reading it is a system call, so a turn is only metered once it has gone on for a while. */
  function chargeByCpu(nowMs: number): void {
    if (nowMs - polledAtMs < PROGRESS_EVERY_MS) return;
    const cpuMs = threadCpuMs();
    spentMs += cpuMs - (cpuAtMs ?? cpuMs);
    [polledAtMs, cpuAtMs] = [nowMs, cpuMs];
    // This count misses nothing, so the watchdog need not time this turn out.
    if (spentMs <= TURN_MS) report({ kind: "working" });
  }

  const charge = HAS_CPU_TIME ? chargeByCpu : chargeByClock;

  const timeLimit = {
    stopped: false,
    busiest: () => [...polls].sort((a, b) => b[1] - a[1])[0]?.[0] ?? -1,
    enter(guest: number, hook: string, tick: number) {
      if (interrupts) return;
      if (guest !== turn.guest || hostKnows) report({ kind: "turn", guest });
      hostKnows = false;
      turn = { guest, hook, tick };
      betweenHooks = false;
    },
    leave() {
      if (!interrupts) betweenHooks = true;
    },
    compiling() {
      hostKnows = true;
      report({ kind: "turn", guest: -1 });
    },
    progress() {
      spentMs = 0;
      cpuAtMs = undefined;
      polledAtMs = performance.now();
      if (polledAtMs - reportedAtMs < PROGRESS_EVERY_MS) return;
      reportedAtMs = polledAtMs;
      report({ kind: "progress" });
    },
    poll() {
      if (turn.guest < 0) return false;
      charge(performance.now());
      if (betweenHooks && !hostKnows && spentMs > PROGRESS_EVERY_MS) {
        hostKnows = true;
        report({ kind: "between-hooks" });
      }
      polls.set(turn.guest, (polls.get(turn.guest) ?? 0) + 1);
      if ((interrupts || spentMs > TURN_MS) && ++interrupts > MAX_INTERRUPTS) {
        timeLimit.stop(ENDLESS);
      }
      return timeLimit.stopped || interrupts > 0;
    },
    stop(message: string, place = "", limit?: Limit) {
      if (timeLimit.stopped) return;
      timeLimit.stopped = true;
      const cause = interrupts ? { message: ENDLESS, limit: "time" as const } : { message, limit };
      const isEngine = interrupts > 0 && betweenHooks && !place && turn.hook !== LOADING;
      const violation = { ...turn, ...cause, ...isEngine && ENGINE_TOO_SLOW, place, betweenHooks };
      report({ kind: "violation", violation });
    },
    get interrupted() {
      return interrupts > 0;
    },
  };
  return timeLimit;
}
