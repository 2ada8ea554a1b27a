/** A bounded queue that takes its callers in turn, one job each, so that none holds up another. */
import { GalleryError } from "../../gallery/mod.ts";

export interface QueueLimits {
  /** How many jobs run at once, each for a different owner. */
  readonly concurrency: number;
  readonly maxWaiting: number;
  readonly maxWaitMs: number;
}

/** Fails with `busy` if there is no room, or if the job's turn is too long in coming. */
export type Queue = <Result>(owner: string, job: () => Promise<Result>) => Promise<Result>;

interface Waiter {
  readonly owner: string;
  admit(): void;
  refuse(): void;
}

const RETRY_AFTER_SECONDS = 30;

export function createQueue({ concurrency, maxWaiting, maxWaitMs }: QueueLimits): Queue {
  /** The owner of each job. */
  const running: string[] = [];
  const waiting: Waiter[] = [];

  function waitForTurn(owner: string): Promise<void> {
    return new Promise((resolve, reject) => {
      function leave() {
        clearTimeout(timer);
        waiting.splice(waiting.indexOf(waiter), 1);
      }
      const waiter: Waiter = {
        owner,
        admit() {
          leave();
          running.push(owner);
          resolve();
        },
        refuse() {
          leave();
          const message = "The gallery has too many plugins to check. Try again in a minute.";
          reject(new GalleryError("busy", message, { retryAfterSeconds: RETRY_AFTER_SECONDS }));
        },
      };
      const timer = setTimeout(waiter.refuse, maxWaitMs);
      waiting.push(waiter);
      if (running.length < concurrency && !running.includes(owner)) waiter.admit();
      else if (waiting.length > maxWaiting) newestOfBusiestOwner().refuse();
    });
  }

  /** The latest job of whoever has the most waiting. */
  function newestOfBusiestOwner(): Waiter {
    const share = ({ owner }: Waiter) => waiting.filter((other) => other.owner === owner).length;
    return waiting.reduce((worst, each) => share(each) >= share(worst) ? each : worst);
  }

  return async (owner, job) => {
    await waitForTurn(owner);
    try {
      return await job();
    } finally {
      // Its owner's next job goes only if nobody else's can.
      const next = waiting.find((waiter) => !running.includes(waiter.owner)) ??
        waiting.find((waiter) => waiter.owner === owner);
      running.splice(running.indexOf(owner), 1);
      next?.admit();
    }
  };
}
