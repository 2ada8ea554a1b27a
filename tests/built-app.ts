/** The real app, built once for a whole run of the tests. */

import type { App } from "../site/build/app.ts";
import { readApp, writeApp } from "../site/build/folder.ts";

/** Each test file has an isolate of its own, but they share a process, and so its environment. */
const FOLDER_VARIABLE = `DINO_TEST_BUILD_${Deno.pid}`;

export async function builtApp(): Promise<App> {
  const earlier = Deno.env.get(FOLDER_VARIABLE);
  if (earlier) return readApp(earlier);

  const { buildApp } = await import("../site/build/mod.ts");
  const app = await buildApp();
  const folder = Deno.makeTempDirSync({ prefix: "dino-test-build-" });
  writeApp(app, folder);
  Deno.env.set(FOLDER_VARIABLE, folder);
  return app;
}
