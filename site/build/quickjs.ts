/** QuickJS's WebAssembly, as it is shipped. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { splitLanes } from "../../core/sandbox/lanes.ts";
import type { Bytes } from "./app.ts";

/** The magic number and the version. */
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

/** It is no module until its lanes are merged. It keeps the extension so that hosts compress it. */
export function packQuickJs(): Bytes {
  const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const wasm = readFileSync(path);
  return splitLanes(wasm, endOfCode(wasm));
}

/** A section is a byte for its kind, its size in LEB128, and then its contents. */
function endOfCode(wasm: Uint8Array): number {
  let at = PREAMBLE_BYTES;
  while (at < wasm.length) {
    const kind = wasm[at++];
    let [size, shift] = [0, 0];
    do {
      size |= (wasm[at] & 0x7f) << shift;
      shift += 7;
    } while (wasm[at++] & 0x80);
    at += size;
    if (kind === CODE_SECTION) break;
  }
  return at;
}
