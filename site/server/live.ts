/** The site under `deno task dev` and `dino dev`: its app can be replaced, and open pages are told when it is. */

import type { App } from "../build/app.ts";
import { router } from "./host.ts";
import { siteRoutes } from "./mod.ts";
import type { Route } from "./route.ts";

type Listener = ReadableStreamDefaultController<Uint8Array>;

export class LiveSite {
  readonly routes: Route[] = [
    { method: "GET", path: "/live", handler: () => this.#subscribe() },
    { method: "GET", path: "/*", handler: ({ req }) => this.#answer(req) },
  ];

  readonly #listeners = new Set<Listener>();
  #answer = router([]);
  /** A server-sent event that names the current build. */
  #announcement = new Uint8Array();

  /** `news` is one line, which each open page is sent. By default it is a new name for the build. */
  show(app: App, news: string = crypto.randomUUID()): void {
    this.#answer = router(siteRoutes(app));
    this.#announcement = new TextEncoder().encode(`data: ${news}\n\n`);
    for (const listener of this.#listeners) listener.enqueue(this.#announcement);
  }

  /** Ends the event streams, which would otherwise hold up a graceful stop. */
  close(): void {
    for (const listener of this.#listeners) listener.close();
    this.#listeners.clear();
  }

  #subscribe(): Response {
    let listener: Listener;
    const events = new ReadableStream<Uint8Array>({
      start: (controller) => {
        listener = controller;
        this.#listeners.add(listener);
        listener.enqueue(this.#announcement);
      },
      cancel: () => void this.#listeners.delete(listener),
    });
    const headers = { "content-type": "text/event-stream", "cache-control": "no-store" };
    return new Response(events, { headers });
  }
}
