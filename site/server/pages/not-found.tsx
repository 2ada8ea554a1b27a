import type { VNode } from "preact";
import type { App } from "../../build/app.ts";
import { Layout } from "./layout.tsx";

/** It can be shown at any depth, so its links start from `base` instead of being relative. */
export function notFoundPage(app: App, base: string): VNode {
  return (
    <Layout app={app} base={base} title="Page not found">
      <img src={`${base}icon.svg`} alt="" width="108" height="108" />
      <h1>Page not found</h1>
      <p>If there was ever a page at this address, it is extinct.</p>
      <a class="button" href={base}>Back to the arcade</a>
    </Layout>
  );
}
