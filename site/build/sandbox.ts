/** The sandbox's files: its worker, QuickJS, and the modules that run inside QuickJS. */

import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { App } from "./app.ts";
import { bundle, bundleText } from "./bundler.ts";
import { cachedFiles } from "./cache.ts";
import { buildFirmware, type BuiltFirmware } from "./firmware.ts";
import { privateMembers } from "./members.ts";
import { withoutUnusedMethods } from "./methods.ts";
import { packQuickJs } from "./quickjs.ts";
import { squeeze } from "./squeeze.ts";
import { typeScriptOnly } from "./sucrase.ts";

const WORKER = "core/sandbox/worker/mod.ts";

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
  const survey = await bundle(root, {
    entryPoints: [WORKER],
    plugins: [typeScriptOnly],
    splitting: true,
    minify: false,
  });
  const worker = await bundleText(root, WORKER, {
    plugins: [typeScriptOnly, withoutUnusedMethods(survey)],
    mangleProps: privateMembers(root, survey.sources),
  });
  const encode = (text: string) => new TextEncoder().encode(text);
  return new Map([
    ["sandbox.js", encode(await squeeze(root, worker))],
    ["firmware.json", encode(JSON.stringify(firmware.index))],
    ["quickjs.wasm", await packQuickJs(root)],
  ]);
}
