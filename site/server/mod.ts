/** The site, as a table of routes that knows no host. host.ts serves it with `Deno.serve`. */

import type { App } from "../build/app.ts";
import { fileServer } from "./files.ts";
import { notFoundPage } from "./pages/not-found.tsx";
import type { Route } from "./route.ts";
import { secured } from "./security.ts";

export function siteRoutes(app: App): Route[] {
  const serveFile = fileServer(app);
  const notFound = notFoundPage(app, "/");

  const routes: Route[] = [
    {
      method: "GET",
      path: "/healthz",
      handler: () => Response.json({ status: "ok" }, { headers: { "cache-control": "no-store" } }),
    },
    {
      method: "GET",
      path: "/*",
      handler: ({ req, url, render }) => serveFile(req, url) ?? render(notFound, { status: 404 }),
    },
  ];
  return routes.map(secured);
}
