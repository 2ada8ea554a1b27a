/** The sandbox's three files: its worker, QuickJS, and the modules that run inside QuickJS. */

import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import type { Firmware } from "../../core/sandbox/protocol.ts";
import type { App } from "./app.ts";
import { bundle, bundleText, readImportMap } from "./bundler.ts";
import { filesUnder } from "./folder.ts";

const KERNEL = "core/sandbox/inside/mod.ts";
const EXAMPLES = "plugins/examples";

/**
 * Sucrase picks its transforms at run time, so a bundler keeps them all. The worker asks only for
 * TypeScript's, and leaving the rest out saves a quarter of its size.
 */
const typeScriptOnly: Plugin = {
  name: "typescript-only",
  setup(build) {
    const unused =
      /\/(CJSImport\w+|(Flow|JestHoist|JSX|React\w+)Transformer|computeSourceMap|Options)\.js$/;
    const contents = [
      "default class",
      "function validateOptions()",
      "function startsWithLowerCase()",
    ]
      .map((declaration) => `export ${declaration} {}`).join("\n");
    build.onLoad(
      { filter: /sucrase/ },
      ({ path }) => unused.test(path.replaceAll("\\", "/")) ? { contents } : undefined,
    );
  },
};

/** The files, by their names before they are hashed. */
export async function buildSandbox(
  root = realpathSync(fileURLToPath(new URL("../../", import.meta.url))),
): Promise<App> {
  const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const [worker, firmware] = await Promise.all([
    bundleText(root, "core/sandbox/worker/mod.ts", { plugins: [typeScriptOnly] }),
    buildFirmware(root),
  ]);
  const encode = (text: string) => new TextEncoder().encode(text);
  return new Map([
    ["sandbox.js", encode(worker)],
    ["firmware.json", encode(JSON.stringify(firmware))],
    ["quickjs.wasm", new Uint8Array(readFileSync(wasm))],
  ]);
}

/** Each door is an entry point of its own, so a run evaluates only the plugins that it has. */
async function buildFirmware(root: string): Promise<Firmware> {
  const examples = filesUnder(join(root, "plugins"))
    .flatMap((path) => /^examples\/(?!mod\.)([a-z\d-]+)\.ts$/.exec(path)?.[1] ?? []);
  const sources = new Map([
    ...examples.map((name) => [`dino/${name}`, `${EXAMPLES}/${name}.ts`] as const),
    ...[...readImportMap(root)].filter(([specifier]) => /^dino(\/|$)/.test(specifier))
      .map(([specifier, path]) => [specifier, path.replace("./", "")] as const),
  ]);
  const { files, entries } = await bundle(root, {
    entryPoints: [KERNEL, ...sources.values()],
    splitting: true,
    entryNames: "[name]-[hash]",
    target: "es2023",
  });
  const moduleOf = (source: string) => `dino/${entries.get(source)}`;
  const decoder = new TextDecoder();
  return {
    modules: Object.fromEntries(
      [...files].map(([path, bytes]) => [`dino/${path}`, decoder.decode(bytes)]),
    ),
    kernel: moduleOf(KERNEL),
    doors: Object.fromEntries([...sources].map(([door, source]) => [door, moduleOf(source)])),
    examples,
  };
}
