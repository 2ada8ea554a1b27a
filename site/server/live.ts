/** The site under `deno task dev` and `dino dev`: its app can be replaced, and open pages are told when it is. */

import type { App } from "../build/mod.ts";
import { dispatcher, type Handler } from "./dispatch.ts";
import type { Gallery } from "./gallery/mod.ts";
import type { Route, Site } from "./route.ts";
import { createSite } from "./site.ts";

type Listener = ReadableStreamDefaultController<Uint8Array>;

export class LiveSite implements Site {
  /** None of its own: each request is passed to the build that is being shown. */
  readonly app: App = new Map();
  readonly routes: Route[] = [
    { method: "GET", path: "/live", handler: () => this.#subscribe() },
    { method: "ALL", path: "/*", handler: ({ req, info }) => this.#answer(req, info) },
  ];
  refuse: Site["refuse"] = (_, status) => new Response(null, { status });
  /** Part of each build that is shown after it is set. */
  gallery?: Gallery;

  readonly #listeners = new Set<Listener>();
  #answer: Handler = () => new Response(null, { status: 503 });
  /** A server-sent event that names the current build. */
  #announcement = new Uint8Array();

  /** `news` is one line, which each open page is sent. By default it is a new name for the build. */
  show(app: App, news: string = crypto.randomUUID()): void {
    const site = createSite(app, this.gallery);
    this.#answer = dispatcher(site);
    this.refuse = site.refuse;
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
    // Compression would hold events back.
    const headers = {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
    };
    return new Response(events, { headers });
  }
}
