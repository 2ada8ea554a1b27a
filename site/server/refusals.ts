/** What is said when no route answers: JSON in the API's own form under /api/, else a page. */

import type { ErrorCode } from "../gallery/mod.ts";
import type { Context, Route, Site } from "./route.ts";
import { routeFinder } from "./routing.ts";

interface ApiError {
  readonly code: ErrorCode;
  readonly message: string;
}

const API_ERRORS: Readonly<Record<number, ApiError | undefined>> = {
  400: { code: "bad-request", message: "The address has a broken % escape." },
  403: { code: "forbidden", message: "Another site's page may not make this request." },
  404: { code: "not-found", message: "The API has nothing at this address." },
  405: { code: "method-not-allowed", message: "This address does not take that method." },
};

const FAULT: ApiError = { code: "internal", message: "The server failed. Try again in a minute." };

export function refusals(
  routes: readonly Route[],
  sendPage: (context: Context, status: number, headers: Headers) => Response,
): Site["refuse"] {
  const find = routeFinder(routes);

  function methodsAt(url: URL): string {
    // A 405 at an address that has no route is for a file.
    const methods = find(url)?.routes.map(({ method }) => method) ?? ["GET"];
    return methods.join(", ").replace("GET", "GET, HEAD");
  }

  return (context, status) => {
    const headers = new Headers({ "cache-control": "no-store" });
    if (status === 405) headers.set("allow", methodsAt(context.url));
    return context.url.pathname.startsWith("/api/")
      ? Response.json({ error: API_ERRORS[status] ?? FAULT }, { status, headers })
      : sendPage(context, status, headers);
  };
}
