/** The sandbox's files: its worker, QuickJS, and the modules that run inside QuickJS. */

import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { App } from "./app.ts";
import { bundleText } from "./bundler.ts";
import { cachedFiles } from "./cache.ts";
import { buildFirmware, type BuiltFirmware } from "./firmware.ts";

const WORKER = "core/sandbox/worker/mod.ts";
const QUICKJS = "@jitl/quickjs-wasmfile-release-sync/wasm";

const INPUT_FOLDERS = ["core", "plugins", "site/build", "site/judge"];

/** All that `readKit` asks for, by name. Cached, since each command with a guest waits for it. */
export function buildSandbox(
  root = realpathSync(fileURLToPath(new URL("../../", import.meta.url))),
): Promise<App> {
  return cachedFiles(root, INPUT_FOLDERS, async () => {
    const firmware = await buildFirmware(root);
    return new Map([...await buildKit(root, firmware), ...firmware.files]);
  });
}

/** The three files that only the sandbox reads, by their names before they are hashed. */
export async function buildKit(root: string, firmware: BuiltFirmware): Promise<App> {
  const quickJs = createRequire(import.meta.url).resolve(QUICKJS);
  const encode = (text: string) => new TextEncoder().encode(text);
  return new Map([
    ["sandbox.js", encode(await bundleText(root, WORKER))],
    ["firmware.json", encode(JSON.stringify(firmware.index))],
    ["quickjs.wasm", new Uint8Array(readFileSync(quickJs))],
  ]);
}
