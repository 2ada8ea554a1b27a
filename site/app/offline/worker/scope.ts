/**
 * What the service workers use of their global scope. TypeScript's own "webworker" library cannot
 * share a program with "dom".
 */
export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<WindowClient[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: WorkerEvent) => void,
  ): void;
}

interface WindowClient {
  readonly url: string;
  readonly visibilityState: DocumentVisibilityState;
  navigate(url: string): Promise<unknown>;
}

export interface WorkerEvent extends Event {
  readonly data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

/** The message with which a page asks its worker to replace any file that is lost or damaged. */
export const REPAIR = "repair";
