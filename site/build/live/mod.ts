/** `deno task dev`: the app, rebuilt whenever its source changes, in a page that reloads itself. */

import { join } from "node:path";
import { type App, BuildError } from "../app.ts";
import { bundleText } from "../bundler.ts";
import { buildApp, PROJECT_ROOT } from "../mod.ts";

const WATCHED = ["core", "plugins", "site/app", "static"];

/** An editor's save is several file events. They count as one if this close together. */
const SETTLE_MS = 40;

export interface Watcher {
  rebuilt(app: App): void;
  /** The last good build stays in use. */
  failed(error: BuildError): void;
}

/** Gives the first build, and tells `watcher` of each later one for as long as the process lives. */
export function watchApp(watcher: Watcher): Promise<App> {
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const rebuild = () =>
    buildLiveApp().then(watcher.rebuilt, (error) => {
      watcher.failed(error instanceof BuildError ? error : new BuildError(String(error)));
    });

  async function listen() {
    for await (const { kind } of Deno.watchFs(WATCHED.map((path) => join(PROJECT_ROOT, path)))) {
      if (kind === "access") continue;
      clearTimeout(timer);
      timer = setTimeout(() => queue = queue.then(rebuild), SETTLE_MS);
    }
  }

  listen();
  return buildLiveApp();
}

async function buildLiveApp(): Promise<App> {
  const [app, reload, worker] = await Promise.all([
    buildApp(),
    bundleText(PROJECT_ROOT, "site/build/live/reload.ts"),
    bundleText(PROJECT_ROOT, "site/build/live/worker.ts", { format: "iife" }),
  ]);
  const page = new TextDecoder().decode(app.get("index.html"));
  const encode = (text: string) => new TextEncoder().encode(text);
  return new Map(app)
    .set("index.html", encode(`${page}<script type="module" src="reload.js"></script>`))
    .set("reload.js", encode(reload))
    .set("sw.js", encode(worker));
}
