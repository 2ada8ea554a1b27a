/** Puts the table of routes together. */

import type { App } from "../build/mod.ts";
import { apiRoutes, type Gallery } from "./gallery/mod.ts";
import { errorPage, pageRoutes, sendPage, siteOf } from "./pages/mod.ts";
import { refusals } from "./refusals.ts";
import type { Route, Site } from "./route.ts";

/** It does not ask the database: without one, a server still serves the games and the manual. */
const HEALTH: Route = {
  method: "GET",
  path: "/healthz",
  handler: () => Response.json({ status: "ok" }, { headers: { "cache-control": "no-store" } }),
};

export function createSite(app: App, gallery?: Gallery): Site {
  const routes = [HEALTH, ...pageRoutes(app, gallery), ...gallery ? apiRoutes(gallery) : []];
  const refuse = refusals(
    routes,
    (context, status, headers) =>
      sendPage(app, context, () => errorPage(siteOf(app, gallery, context), status), {
        status,
        headers,
      }),
  );
  // This is how the app learns that it has more than a static host.
  const extras = new TextEncoder().encode(JSON.stringify({ about: true, gallery: !!gallery }));
  return { app: new Map(app).set("site.json", extras), routes, refuse };
}
