/** The page's side of the type checker: one question at a time, and a new worker if it fails. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Answer, Reply, Request, Topic } from "./worker/mod.ts";

/** A slow phone is ready in about 10 s, and a first visit may have 1 MB to fetch before that. */
export const LOAD_LIMIT_MS = 90_000;
/** The first answer is the slowest, as it reads all the declarations. */
export const ANSWER_LIMIT_MS = 30_000;
export const RESTART_DELAY_MS = 1000;
export const MAX_RESTARTS = 3;

export type CheckerStatus = "off" | "loading" | "ready" | "restarting" | "stopped";

export interface Checker {
  readonly status: ReadonlySignal<CheckerStatus>;
  /**
   * The first question starts the worker. The answer is undefined if the worker fails, or if a
   * newer question on the topic comes before this one's turn.
   */
  ask<T extends Topic>(request: Request<T>): Promise<Answer<T>>;
  /** Ends the worker, and forgets its failures. The next question starts another. */
  close(): void;
}

export type CheckerWorker = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

interface Job {
  readonly request: Request;
  finish(reply: Reply): void;
}

export function createChecker(startWorker: () => CheckerWorker): Checker {
  const status = signal<CheckerStatus>("off");
  const waiting = new Map<Topic, Job>();
  let asked: Job | undefined;
  let worker: CheckerWorker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let restarts = 0;

  function start(): void {
    timer = setTimeout(fail, LOAD_LIMIT_MS);
    worker = startWorker();
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
  }

  function receive(reply: Reply): void {
    // Help that cannot be had is no loss, but findings that never come would pass for clean code.
    if (reply.failure !== undefined && asked?.request.topic === "findings") return fail();
    clearTimeout(timer);
    asked?.finish(reply);
    asked = undefined;
    status.value = "ready";
    askNext();
  }

  function askNext(): void {
    if (asked || status.peek() !== "ready") return;
    // Someone is waiting for each of the others.
    const jobs = [...waiting.values()];
    asked = jobs.find(({ request }) => request.topic !== "findings") ?? jobs.at(0);
    if (!asked) return;
    waiting.delete(asked.request.topic);
    timer = setTimeout(fail, ANSWER_LIMIT_MS);
    worker?.postMessage(asked.request);
  }

  function end(next: CheckerStatus): void {
    clearTimeout(timer);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    for (const job of [asked, ...waiting.values()]) job?.finish({});
    waiting.clear();
    worker = asked = undefined;
    status.value = next;
  }

  function fail(): void {
    if (restarts === MAX_RESTARTS) return end("stopped");
    end("restarting");
    timer = setTimeout(start, RESTART_DELAY_MS * ++restarts);
  }

  return {
    status,
    ask<T extends Topic>(request: Request<T>) {
      return new Promise<Answer<T>>((resolve) => {
        if (status.peek() === "stopped") return resolve(undefined);
        waiting.get(request.topic)?.finish({});
        waiting.set(request.topic, { request, finish: ({ answer }: Reply<T>) => resolve(answer) });
        if (status.peek() !== "off") return askNext();
        status.value = "loading";
        start();
      });
    },
    close() {
      restarts = 0;
      end("off");
    },
  };
}
