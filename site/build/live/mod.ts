/**
 * Pages that reload themselves: the app under `deno task dev`, and a plugin under `dino dev`.
 * @module
 */

import { join } from "node:path";
import { type App, BuildError, type Bytes } from "../app.ts";
import { bundleText } from "../bundler.ts";
import { PROJECT_ROOT } from "../folder.ts";

export type { DevNews } from "./dev-page.ts";

const WATCHED = ["core", "plugins", "site", "static"];

/** An editor's save is several file events. They count as one if this close together. */
const DEBOUNCE_MS = 40;

export interface Watcher {
  rebuilt(app: App): void;
  /** The last good build stays in use. */
  failed(error: BuildError): void;
}

export function rebuildOnChange(build: () => Promise<App>, watcher: Watcher): Promise<App> {
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const rebuild = () =>
    build().then(withReloading).then(watcher.rebuilt, (error) => {
      watcher.failed(error instanceof BuildError ? error : new BuildError(String(error)));
    });

  async function listen() {
    for await (const { kind } of Deno.watchFs(WATCHED.map((path) => join(PROJECT_ROOT, path)))) {
      if (kind === "access") continue;
      clearTimeout(timer);
      timer = setTimeout(() => queue = queue.then(rebuild), DEBOUNCE_MS);
    }
  }

  listen();
  return build().then(withReloading);
}

async function withReloading(app: App): Promise<App> {
  const page = new TextDecoder().decode(app.get("index.html"));
  return new Map(app)
    .set("index.html", encode(`${page}<script type="module" src="reload.js"></script>`))
    .set("reload.js", await bundled("reload.ts"))
    .set("sw.js", await bundled("worker.ts"));
}

export async function bundleDevPage(): Promise<App> {
  return new Map([
    ["dev.js", await bundled("dev-page.ts")],
    ["dev.css", await bundled("dev-page.css")],
    ["sw.js", await bundled("worker.ts")],
  ]);
}

async function bundled(name: string): Promise<Bytes> {
  return encode(await bundleText(PROJECT_ROOT, `site/build/live/${name}`, { format: "iife" }));
}

const encode = (text: string) => new TextEncoder().encode(text);
