/** The sandbox's files: its worker, QuickJS, and the modules that run inside QuickJS. */

import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { App } from "./app.ts";
import { bundle, bundleText } from "./bundler.ts";
import { buildFirmware, type BuiltFirmware } from "./firmware.ts";
import { privateMembers } from "./members.ts";
import { typeScriptOnly } from "./sucrase.ts";

const WORKER = "core/sandbox/worker/mod.ts";

/** All that `readKit` asks for, by the names that it asks for. */
export async function buildSandbox(
  root = realpathSync(fileURLToPath(new URL("../../", import.meta.url))),
): Promise<App> {
  const firmware = await buildFirmware(root);
  return new Map([...await buildKit(root, firmware), ...firmware.files]);
}

/** The three files that only the sandbox reads, by their names before they are hashed. */
export async function buildKit(root: string, firmware: BuiltFirmware): Promise<App> {
  const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const plugins = [typeScriptOnly];
  const { sources } = await bundle(root, { entryPoints: [WORKER], plugins, minify: false });
  const mangleProps = privateMembers(root, sources);
  const worker = await bundleText(root, WORKER, { plugins, mangleProps });
  const encode = (text: string) => new TextEncoder().encode(text);
  return new Map([
    ["sandbox.js", encode(worker)],
    ["firmware.json", encode(JSON.stringify(firmware.index))],
    ["quickjs.wasm", new Uint8Array(readFileSync(wasm))],
  ]);
}
