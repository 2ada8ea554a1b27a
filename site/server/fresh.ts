/**
 * The site as a Fresh app. This is the only file that imports from JSR, and nothing imports it by
 * name, so all else works without that registry. `deno task test:fresh` checks its types.
 */

// deno-lint-ignore-file no-import-prefix -- In deno.json they would make `deno install` need JSR.
import { App, type Context as FreshContext, csrf, HttpError } from "jsr:@fresh/core@2.3.3";
import { serveFile } from "jsr:@std/http@1.1.3/file-server";
import { join } from "node:path";
import { type Handler, render, reportFault, screened } from "./dispatch.ts";
import { type StaticFile, staticFiles, type Variant } from "./files.ts";
import { type Listen, serveRequests } from "./host.ts";
import type { Context, Site } from "./route.ts";
import { isOwnOrigin } from "./security.ts";

const VERBS = { GET: "get", POST: "post", DELETE: "delete", ALL: "all" } as const;

export const listen: Listen = (site, options) => {
  using unlessListening = new DisposableStack();
  const folder = Deno.makeTempDirSync({ prefix: "dino-fresh-" });
  unlessListening.defer(() => Deno.removeSync(folder, { recursive: true }));

  const host = serveRequests(screened(site, headAsGet(freshApp(site, folder).handler())), options);
  const cleanup = unlessListening.move();
  return { port: host.port, stop: () => host.stop().finally(() => cleanup.dispose()) };
};

/** Each HEAD request, by the GET that Fresh was given in its place. */
const headRequests = new WeakMap<Request, Request>();

const asSent = (req: Request) => headRequests.get(req) ?? req;

/** Fresh drops the body of an answer to HEAD, and so its length. `Deno.serve` keeps the length. */
function headAsGet<Info>(next: Handler<Info>): Handler<Info> {
  return (req, info) => {
    if (req.method !== "HEAD") return next(req, info);
    const get = new Request(req.url, { headers: req.headers });
    headRequests.set(get, req);
    return next(get, info);
  };
}

function freshApp(site: Site, folder: string): App<unknown> {
  const files = staticFiles(site.app);
  const sendFile = fileSender(folder);

  const app = new App<unknown>()
    .use(csrf({ origin: isOwnOrigin }))
    .use(({ req, url, next }) => {
      const file = files.get(url.pathname);
      if (!file) return next();
      if (req.method !== "GET") throw new HttpError(405);
      return sendFile(asSent(req), file);
    })
    .notFound((ctx) => site.refuse(contextOf(ctx), 404))
    .onError("*", (ctx) => {
      if (ctx.error instanceof HttpError) return site.refuse(contextOf(ctx), ctx.error.status);
      reportFault(ctx.error);
      return site.refuse(contextOf(ctx), 500);
    });

  for (const { method, path, handler } of site.routes) {
    app[VERBS[method]](path, (ctx) => handler(contextOf(ctx)));
  }
  return app;
}

/** Fresh's own `render` runs Preact 10, and the pages are made with Preact 11. */
function contextOf({ req, url, params, info }: FreshContext<unknown>): Context {
  return { req: asSent(req), url, params, info, render };
}

/** `serveFile` reads from disk, so each encoding of a file goes into `folder` when first wanted. */
function fileSender(folder: string): (req: Request, file: StaticFile) => Promise<Response> {
  const saved = new Map<Variant, Promise<string>>();

  function save(variant: Variant): Promise<string> {
    const path = join(folder, crypto.randomUUID());
    const written = Deno.writeFile(path, variant.bytes).then(() => path);
    written.catch(() => saved.delete(variant));
    saved.set(variant, written);
    return written;
  }

  return async (req, file) => {
    // The tag of `serveFile` is made from the file's date. Ours is the same on every server.
    if (file.isHeldBy(req)) return new Response(null, { status: 304, headers: file.plain.headers });
    const variant = await file.variantFor(req);
    let response = await serveFile(req, await (saved.get(variant) ?? save(variant)));
    // Systems clear old temporary files from under a server that has run for weeks.
    if (response.status === 404) response = await serveFile(req, await save(variant));
    if (!response.ok) return response;

    response.headers.delete("last-modified");
    for (const [name, value] of variant.headers) response.headers.set(name, value);
    return response;
  };
}
