/** What a host serves. A route's shape is a subset of Fresh's, so that one table suits any host. */

import type { VNode } from "preact";
import type { App } from "../build/mod.ts";

export interface Context {
  readonly req: Request;
  readonly url: URL;
  /** Decoded with `decodeURI`. */
  readonly params: Record<string, string | undefined>;
  readonly info?: { readonly remoteAddr: Deno.Addr };
  /** Answers with a whole HTML page. */
  render(page: VNode, init?: ResponseInit): Response;
}

export interface Route {
  /** A GET route answers HEAD too, and an ALL route every method. */
  readonly method: "GET" | "POST" | "DELETE" | "ALL";
  /** A `URLPattern` pathname. The first that matches owns the request, whatever its method. */
  readonly path: string;
  readonly handler: (context: Context) => Response | Promise<Response>;
}

export interface Site {
  /** The files, which are looked for before the routes. */
  readonly app: App;
  readonly routes: readonly Route[];
  /** Words a failure that no route has answered for itself. */
  refuse(context: Context, status: number): Response | Promise<Response>;
}
