/** The real app, which the build's cache shares between the test files. */

import { createHash } from "node:crypto";
import type { App } from "../site/build/app.ts";
import { buildApp } from "../site/build/mod.ts";

let ofThisFile: Promise<App> | undefined;

export function builtApp(): Promise<App> {
  return ofThisFile ??= buildApp();
}

/** A digest of each file, so that two builds that differ make a short complaint. */
export function digests(app: App): Record<string, string> {
  const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
  return Object.fromEntries([...app].map(([path, bytes]) => [path, digest(bytes)]));
}
