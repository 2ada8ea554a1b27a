/** The site on a free loopback port. */

import type { App } from "../../site/build/app.ts";
import { router } from "../../site/server/host.ts";
import { siteRoutes } from "../../site/server/mod.ts";

export interface Site {
  /** The app's address, ending in a slash. */
  readonly url: string;
  /** The path of each request that was answered 404. */
  readonly missing: string[];
  /** Serves another build from now on. */
  deploy(app: App): void;
  /** Really takes the network away. Playwright's own switch does not bind every worker. */
  stop(): Promise<void>;
}

/** Serves `app` at `base` and nowhere else. */
export function serve(app: App, base = "/"): Site {
  let answer = router(siteRoutes(app));
  const missing: string[] = [];

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (req) => {
    const { method, body } = req;
    const headers = new Headers(req.headers);
    const url = new URL(req.url);
    const path = url.pathname;
    // Each test has a server of its own, and Brotli over the whole app would cost it seconds.
    if (path.includes("/assets/")) headers.set("accept-encoding", "gzip");
    url.pathname = path.slice(base.length - 1);
    const response = path.startsWith(base)
      ? await answer(new Request(url, { method, headers, body }))
      : new Response("Not found", { status: 404 });
    if (response.status === 404) missing.push(path);
    return response;
  });

  return {
    url: `http://127.0.0.1:${server.addr.port}${base}`,
    missing,
    deploy: (next) => void (answer = router(siteRoutes(next))),
    stop: () => server.shutdown(),
  };
}
