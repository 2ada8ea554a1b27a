/** From a request to its answer, with nothing but the web's APIs. fresh.ts has Fresh do the same. */

import { sendFile, staticFiles } from "./files.ts";
import { renderPage } from "./pages/mod.ts";
import type { Context, Site } from "./route.ts";
import { routeFinder } from "./routing.ts";
import { isCrossSite, secured } from "./security.ts";

export type Handler<Info = Context["info"]> = (
  req: Request,
  info: Info,
) => Response | Promise<Response>;

const SAFE_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);
const METHODS = new Set([...SAFE_METHODS, "POST", "PUT", "PATCH", "DELETE"]);

export function dispatcher(site: Site): Handler {
  const files = staticFiles(site.app);
  const find = routeFinder(site.routes);

  async function route(req: Request, info: Context["info"]): Promise<Response> {
    const url = new URL(req.url);
    const context = { req, url, info, params: {}, render };
    // Deno.serve drops the body of an answer to HEAD, and keeps its length.
    const method = req.method === "HEAD" ? "GET" : req.method;
    if (!SAFE_METHODS.has(method) && isCrossSite(req, url)) return site.refuse(context, 403);

    const match = find(url);
    if (!match) return site.refuse(context, files.has(url.pathname) ? 405 : 404);
    const handler = match.routes.find((route) => [method, "ALL"].includes(route.method))?.handler;
    if (!handler) return site.refuse(context, 405);
    try {
      return await handler({ ...context, params: match.params });
    } catch (error) {
      reportFault(error);
      return site.refuse(context, 500);
    }
  }

  const screenedRoute = screened(site, route);
  return (req, info) => {
    const file = (req.method === "GET" || req.method === "HEAD") && files.get(pathOf(req));
    return file ? sendFile(req, file) : screenedRoute(req, info);
  };
}

/** Lets only well-formed requests through to `next`, and secures whatever is answered. */
export function screened<Info>(site: Site, next: Handler<Info>): Handler<Info> {
  function answer(req: Request, info: Info) {
    const url = URL.parse(req.url);
    if (!url) return new Response("Bad request", { status: 400 });
    if (!METHODS.has(req.method)) return new Response("Not implemented", { status: 501 });
    if (!isDecodable(url.pathname)) return site.refuse({ req, url, params: {}, render }, 400);

    const lastName = /\/([^/]+)\/$/.exec(url.pathname)?.[1];
    if (lastName === undefined) return next(req, info);
    // Relative, so that it holds behind a proxy that serves the site under a path.
    return new Response(null, {
      status: 308,
      headers: { location: `../${lastName}${url.search}` },
    });
  }
  return async (req, info) => secured(await answer(req, info));
}

export const render: Context["render"] = (page, init) => {
  const response = new Response(renderPage(page), init);
  response.headers.set("content-type", "text/html; charset=utf-8");
  if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-cache");
  return response;
};

/** The path as it was sent, without the query. It costs a fraction of parsing the address. */
export function pathOf({ url }: Request): string {
  const start = url.indexOf("/", "https://".length);
  const query = url.indexOf("?", start);
  return url.slice(start, query < 0 ? undefined : query);
}

/** Only the stack: an error's other fields can hold a query's values or a database's address. */
export function reportFault(error: unknown): void {
  const text = error instanceof Error ? error.stack ?? error.message : String(error);
  console.error("%s", text.replace(/[^\n -~]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`));
}

function isDecodable(pathname: string): boolean {
  try {
    decodeURI(pathname);
    return true;
  } catch {
    return false;
  }
}
