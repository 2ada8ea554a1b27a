/** Serves a table of routes with `Deno.serve`. */

import { renderPage } from "./pages/render.ts";
import type { Context, Route } from "./route.ts";

/** How long requests in flight get to finish, once the server is told to stop. */
const GRACE_MS = 3000;

export interface Host {
  readonly port: number;
  /** Takes no more requests, and resolves when those in flight are answered or out of time. */
  stop(): Promise<void>;
}

export function listen(routes: Route[], address: { hostname: string; port: number }): Host {
  const server = Deno.serve({ ...address, onListen() {} }, router(routes));
  return {
    port: server.addr.port,
    async stop() {
      const graceOver = Promise.withResolvers<void>();
      const timer = setTimeout(graceOver.resolve, GRACE_MS);
      await Promise.race([server.shutdown(), graceOver.promise]);
      clearTimeout(timer);
    },
  };
}

export function router(routes: Route[]): (req: Request) => Response | Promise<Response> {
  const table = routes.map((route) => ({
    ...route,
    pattern: new URLPattern({ pathname: route.path }),
  }));

  return (req) => {
    const url = URL.parse(req.url);
    if (!url) return new Response("Bad request", { status: 400 });
    // Deno.serve drops the body of an answer to HEAD, and keeps its length.
    const method = req.method === "HEAD" ? "GET" : req.method;
    const allowed = new Set<string>();
    for (const route of table) {
      const params = route.pattern.exec(url)?.pathname.groups;
      if (!params) continue;
      if (route.method === method) return route.handler({ req, url, params, render });
      allowed.add(route.method === "GET" ? "GET, HEAD" : route.method);
    }
    if (allowed.size === 0) return new Response("Not found", { status: 404 });
    const headers = { allow: [...allowed].join(", ") };
    return new Response("Method not allowed", { status: 405, headers });
  };
}

const render: Context["render"] = (page, init) => {
  const response = new Response(renderPage(page), init);
  response.headers.set("content-type", "text/html; charset=utf-8");
  return response;
};
