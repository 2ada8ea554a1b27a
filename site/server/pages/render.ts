import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";

/** A page as an HTML document. */
export function renderPage(page: VNode): string {
  return `<!DOCTYPE html>${renderToString(page)}`;
}
