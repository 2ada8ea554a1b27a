/** What `dino new` and `dino dev` give a plugin's author. The npm package carries it ready made. */

import type { App } from "../app.ts";
import { bundleText } from "../bundler.ts";
import { PROJECT_ROOT } from "../mod.ts";

const encode = (text: string) => new TextEncoder().encode(text);

/** The files that go beside a new plugin. */
export async function buildTypeFiles(): Promise<App> {
  const { buildTypes } = await import("./types.ts");
  return new Map([["dino.d.ts", encode(buildTypes())]]);
}

/** The files that `dino dev` lays over the app. */
export async function buildDevFiles(): Promise<App> {
  const [script, style, worker] = await Promise.all([
    bundleText(PROJECT_ROOT, "site/build/authoring/dev-page.ts", { format: "iife" }),
    bundleText(PROJECT_ROOT, "site/build/authoring/dev-page.css"),
    bundleText(PROJECT_ROOT, "site/build/live/worker.ts", { format: "iife" }),
  ]);
  return new Map([
    ["dev.js", encode(script)],
    ["dev.css", encode(style)],
    ["sw.js", encode(worker)],
  ]);
}
