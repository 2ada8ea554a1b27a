/**
 * A bounded queue that serves its owners in turn. A job that outlasts a short first turn is a long
 * one, and while others wait, all the long ones share one lane. So with two lanes or more, a long
 * job costs the rest no more than its first turn and that lane.
 */
import { GalleryError } from "../../gallery/mod.ts";

export interface QueueLimits {
  /** How many jobs run at once. */
  readonly lanes: number;
  /** Jobs that wait or run. An owner never gets more than are left free, so half at most. */
  readonly capacity: number;
  readonly firstTurnMs: number;
}

export interface Ticket<Result> {
  readonly result: Promise<Result>;
  /** 1 for the next to start, and 0 once it has. Another owner's job may yet come in ahead. */
  place(): number;
}

/** It must reject once `interrupted` is aborted, and is then called again later. */
export type Work<Result> = (interrupted: AbortSignal) => Promise<Result>;

/** Throws `busy` if there is no room. A job that is let in is never turned away. */
export type Queue = <Result>(owner: string, work: Work<Result>) => Ticket<Result>;

interface Job {
  readonly owner: string;
  kind: "short" | "long";
  /** Resolves to false if it was interrupted. */
  attempt(interrupted: AbortSignal): Promise<boolean>;
}

const RETRY_AFTER_SECONDS = 30;

/** Calls back after this long, unless the function that it gives is called first. */
type StartTimer = (callback: () => void, ms: number) => () => void;

const startRealTimer: StartTimer = (callback, ms) => {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
};

export function createQueue(
  { lanes, capacity, firstTurnMs }: QueueLimits,
  startTimer = startRealTimer,
): Queue {
  /** Both are oldest first. A job that runs is as old as its time in its kind. */
  const waiting = new Set<Job>();
  const running = new Map<Job, AbortController>();
  /** For each owner with a job here, the number of its latest turn. */
  const lastTurns = new Map<string, number>();
  let turns = 0;

  const countOf = (owner: string) =>
    [...waiting, ...running.keys()].filter((job) => job.owner === owner).length;
  const runningLong = () => [...running].filter(([job]) => job.kind === "long");

  /** In the order that they will start: each owner's first, then each one's second, and so on. */
  function lineOf(kind: Job["kind"]): Job[] {
    const byOwner = Map.groupBy([...waiting].filter((job) => job.kind === kind), (it) => it.owner);
    return [...byOwner]
      .flatMap(([owner, jobs]) =>
        jobs.map((job, round) => ({ job, round, lastTurn: lastTurns.get(owner) ?? 0 }))
      )
      .sort((a, b) => a.round - b.round || a.lastTurn - b.lastTurn)
      .map(({ job }) => job);
  }

  function schedule(): void {
    while (running.size < lanes) {
      const [next] = [...runningLong().length ? [] : lineOf("long"), ...lineOf("short")];
      if (!next) return;
      run(next);
    }
    // The oldest long job always goes on, so each one ends at last.
    if (lineOf("short").length) runningLong().slice(1).at(-1)?.[1].abort();
  }

  async function run(job: Job): Promise<void> {
    const interruption = new AbortController();
    waiting.delete(job);
    running.set(job, interruption);
    lastTurns.set(job.owner, ++turns);
    const stopTimer = startTimer(() => {
      job.kind = "long";
      running.delete(job);
      running.set(job, interruption);
      schedule();
    }, firstTurnMs);
    const ended = await job.attempt(interruption.signal);
    stopTimer();
    running.delete(job);
    if (!ended) waiting.add(job);
    if (countOf(job.owner) === 0) lastTurns.delete(job.owner);
    schedule();
  }

  return <Result>(owner: string, work: Work<Result>) => {
    if (countOf(owner) >= capacity - waiting.size - running.size) {
      const message = "The gallery has too many plugins to check. Try again in a minute.";
      throw new GalleryError("busy", message, { retryAfterSeconds: RETRY_AFTER_SECONDS });
    }
    const { promise: result, resolve, reject } = Promise.withResolvers<Result>();
    const job: Job = {
      owner,
      kind: "short",
      async attempt(interrupted) {
        try {
          resolve(await work(interrupted));
        } catch (error) {
          if (interrupted.aborted) return false;
          reject(error);
        }
        return true;
      },
    };
    // A newcomer goes ahead of whoever was served last, and behind those who have waited longer.
    if (!lastTurns.has(owner)) lastTurns.set(owner, turns - 0.5);
    waiting.add(job);
    schedule();
    return { result, place: () => lineOf(job.kind).indexOf(job) + 1 };
  };
}
