/** The headers that every route's answer carries, whichever host sends it. */

import type { Route } from "./route.ts";

/** The one directive that a `<meta>` policy cannot give. */
export const FRAMING_POLICY = "frame-ancestors 'self'";

const HEADERS = Object.entries({
  // It binds the server's pages, and workers, which take their policy from their own response.
  "content-security-policy":
    `default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; ${FRAMING_POLICY}`,
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
});

/** Adds each header that the route has not set for itself. */
export function secured(route: Route): Route {
  return {
    ...route,
    async handler(context) {
      const response = await route.handler(context);
      for (const [name, value] of HEADERS) {
        if (!response.headers.has(name)) response.headers.set(name, value);
      }
      return response;
    },
  };
}
