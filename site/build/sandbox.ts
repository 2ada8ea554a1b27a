/** The sandbox's files: its worker, QuickJS, and the modules that run inside QuickJS. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { App } from "./app.ts";
import { bundleText } from "./bundler.ts";
import { minifyFurther } from "./minify.ts";
import { addNative } from "./native.ts";
import { buildRuntime, type BuiltRuntime } from "./runtime.ts";

const WORKER = "core/sandbox/worker/mod.ts";
const QUICKJS = "@jitl/quickjs-wasmfile-release-sync/wasm";

export async function assembleSandbox(root: string): Promise<App> {
  const runtime = await buildRuntime(root);
  return new Map([...await buildSandboxFiles(root, runtime), ...runtime.files]);
}

/** The three files that only the sandbox reads, by their names before they are hashed. */
export async function buildSandboxFiles(root: string, runtime: BuiltRuntime): Promise<App> {
  const quickJs = createRequire(import.meta.url).resolve(QUICKJS);
  const encode = (text: string) => new TextEncoder().encode(text);
  const plugins = [addNative(root, WORKER, runtime.sources)];
  // It runs as a module or as a classic script. It is handed its WebAssembly, so needs no address.
  const worker = await bundleText(root, WORKER, {
    plugins,
    format: "iife",
    banner: { js: '"use strict";' },
    define: { "import.meta.url": '"file:///sandbox.js"' },
  });
  return new Map([
    ["sandbox.js", encode(await minifyFurther(root, worker, false))],
    ["runtime.json", encode(JSON.stringify(runtime.index))],
    ["quickjs.wasm", new Uint8Array(readFileSync(quickJs))],
  ]);
}
