/** The host's handle on one worker. It takes one batch at a time, and is never reused. */
import type { Call, Reply, Report, SandboxFiles, Violation } from "../protocol.ts";
import { createWatchdog } from "./watchdog.ts";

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
  script: { url: string; type: WorkerType },
  onClose: () => void,
): Instance {
  const worker = new Worker(script.url, { type: script.type });
  let waiting: { resolve(reply: Reply): void; reject(reason: Error): void } | undefined;
  let failure: ViolationError | undefined;
  let guest = -1;
  let betweenHooks = false;

  const watchdog = createWatchdog({
    isWaiting: () => !!waiting,
    hasRunGuest: () => guest >= 0,
    onStall: (stalled) => instance.onStall?.(stalled ? guest : undefined),
    onTimeout() {
      end({
        guest,
        hook: "its code",
        tick: -1,
        message: SILENT,
        place: "",
        limit: "time",
        betweenHooks,
      });
    },
  });

  function end(violation: Violation): void {
    if (failure) return;
    failure = new ViolationError(violation);
    worker.terminate();
    watchdog.stop();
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
        if (guest < 0) watchdog.reset();
        guest = report.guest;
        betweenHooks = false;
        return;
      case "between-hooks":
        betweenHooks = true;
        return;
      case "working":
        return watchdog.extend();
      case "note":
        return instance.onNote?.(report.json);
      case "violation":
        return end(report.violation);
      case "reply":
        waiting?.resolve(report.reply);
        waiting = undefined;
    }
    watchdog.reset();
  };

  function post(calls: readonly Call[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting = { resolve, reject };
      watchdog.start();
      worker.postMessage(calls);
    });
  }

  let last: Promise<unknown> = post([{ op: "boot", quickJs, runtime }]).catch(() => {});
  const instance: Instance = {
    send(calls) {
      const reply = last.then(() => post(calls));
      // The next batch is rejected with the same `failure`.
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
