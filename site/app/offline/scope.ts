/**
 * What the service workers use of their global scope. TypeScript's own "webworker" library cannot
 * share a program with "dom".
 */
export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: { data?: unknown; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}

/** The message with which a page asks a waiting worker to take over. Every build must know it. */
export const TAKE_OVER = "take-over";
