import type { VNode } from "preact";
import type { App } from "../../build/mod.ts";
import { errorPage } from "./notice.tsx";

/** A static host's 404 page. It is shown at any depth, so its links start from `base`. */
export function notFoundPage(app: App, base: string): VNode {
  return errorPage({ app, base, appOnly: true }, 404);
}
