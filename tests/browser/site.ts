/** The site on a free loopback port. */

import type { App } from "../../site/build/app.ts";
import { dispatcher, type Handler } from "../../site/server/dispatch.ts";
import type { Gallery } from "../../site/server/gallery/mod.ts";
import { createSite } from "../../site/server/mod.ts";
import { hostUnderTest, ON_FRESH } from "../site/server/hosted.ts";

export interface Site {
  /** The app's address, ending in a slash. */
  readonly url: string;
  /** The path of each request that was answered 404. */
  readonly missing: string[];
  /** Serves another build from now on, with a gallery if one is given. */
  deploy(app: App, gallery?: Gallery): void;
  /** Answers in the site's place, whenever it gives a response. */
  meddle?: (path: string, response: Response) => Response | Promise<Response | void> | void;
  /** Really takes the network away. Playwright's own switch does not bind every worker. */
  stop(): Promise<void>;
}

/** A site with no gallery has no state, and sharing one spares compressing its files again. */
const handlers = new WeakMap<App, Handler>();

function handlerFor(app: App, gallery?: Gallery): Handler {
  if (gallery) return dispatcher(createSite(app, gallery));
  if (!handlers.has(app)) handlers.set(app, dispatcher(createSite(app)));
  return handlers.get(app)!;
}

/** Serves `app` at `base` and nowhere else, as a proxy in front of the host would. */
export function serve(app: App, base = "/", gallery?: Gallery): Site {
  const hosts = new AsyncDisposableStack();
  const missing: string[] = [];
  let answer: Handler;

  function deploy(app: App, gallery?: Gallery) {
    if (!ON_FRESH) return void (answer = handlerFor(app, gallery));
    const host = hostUnderTest(createSite(app, gallery), { hostname: "127.0.0.1", port: 0 });
    hosts.defer(host.stop);
    answer = (req) => forward(req, host.port);
  }
  deploy(app, gallery);

  const address = { hostname: "127.0.0.1", port: 0, onListen() {} };
  const server = Deno.serve(address, async (req, info) => {
    const { method, body } = req;
    const headers = new Headers(req.headers);
    const url = new URL(req.url);
    const path = url.pathname;
    // Brotli over the whole app would cost seconds.
    if (path.includes("/assets/")) headers.set("accept-encoding", "gzip");
    // Packing and unpacking the compiler would cost more than sending it.
    if (path.includes("/assets/typescript-")) headers.set("accept-encoding", "identity");
    url.pathname = path.slice(base.length - 1);
    const response = path.startsWith(base)
      ? await answer(new Request(url, { method, headers, body }), info)
      : new Response("Not found", { status: 404 });
    if (response.status === 404) missing.push(path);
    return await site.meddle?.(path, response) ?? response;
  });

  const site: Site = {
    url: `http://127.0.0.1:${server.addr.port}${base}`,
    missing,
    deploy,
    stop: () => server.shutdown().finally(() => hosts.disposeAsync()),
  };
  return site;
}

function forward({ url, method, headers, body }: Request, port: number): Promise<Response> {
  const { pathname, search } = new URL(url);
  // `fetch` would undo an encoding anyway.
  headers.set("accept-encoding", "identity");
  const init = { method, headers, body, redirect: "manual" } as const;
  return fetch(`http://127.0.0.1:${port}${pathname}${search}`, init);
}
