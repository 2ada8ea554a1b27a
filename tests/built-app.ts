/** The real app, built once for a whole run of the tests. */

import { createHash } from "node:crypto";
import type { App } from "../site/build/app.ts";
import { readApp, writeApp } from "../site/build/folder.ts";

/** Each test file has an isolate of its own, but they share a process, and so its environment. */
const FOLDER_VARIABLE = `DINO_TEST_BUILD_${Deno.pid}`;

let ofThisFile: Promise<App> | undefined;

export function builtApp(): Promise<App> {
  return ofThisFile ??= readOrBuild();
}

async function readOrBuild(): Promise<App> {
  const earlier = Deno.env.get(FOLDER_VARIABLE);
  if (earlier) return readApp(earlier);

  const { buildApp } = await import("../site/build/mod.ts");
  const app = await buildApp();
  const folder = Deno.makeTempDirSync({ prefix: "dino-test-build-" });
  writeApp(app, folder);
  Deno.env.set(FOLDER_VARIABLE, folder);
  return app;
}

/** A digest of each file, so that two builds that differ make a short complaint. */
export function digests(app: App): Record<string, string> {
  const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
  return Object.fromEntries([...app].map(([path, bytes]) => [path, digest(bytes)]));
}
