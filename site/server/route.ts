/** The shape of a route. It is a subset of Fresh's, so that one table suits any host. */

import type { VNode } from "preact";

export interface Context {
  readonly req: Request;
  readonly url: URL;
  readonly params: Record<string, string | undefined>;
  /** Answers with a whole HTML page. */
  render(page: VNode, init?: ResponseInit): Response | Promise<Response>;
}

export interface Route {
  /** A GET route answers HEAD too. */
  readonly method: "GET" | "POST" | "DELETE";
  /** A `URLPattern` pathname. The first route that matches answers. */
  readonly path: string;
  readonly handler: (context: Context) => Response | Promise<Response>;
}
