/** QuickJS's WebAssembly, as it is shipped. */

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { splitLanes } from "../../core/sandbox/lanes.ts";
import { packWasm } from "../../core/sandbox/packed-wasm.ts";
import type { Bytes } from "./app.ts";
import { cached } from "./cache.ts";

/** Functions are alike if they share runs of this many bytes. */
const PHRASE_BYTES = 4;
/** A phrase that is in more functions than this is always near at hand, and says nothing. */
const COMMON_FUNCTIONS = 40;
/** How far back a likeness is worth half as much. */
const HALF_LIFE_BYTES = 20_000;
/** Added to each function's size, so that the tiniest do not always come first. */
const HANDICAP_PHRASES = 100;

const SOURCES = ["site/build/quickjs.ts", "core/sandbox/lanes.ts", "core/sandbox/packed-wasm.ts"];

/** It is no module until it is unpacked. It keeps the extension so that hosts compress it. */
export async function packQuickJs(root: string): Promise<Bytes> {
  const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const inputs = SOURCES.map((source) => readFileSync(join(root, source)));
  const pack = () => Promise.resolve(packWasm(readFileSync(path), likeBesideLike).toBase64());
  return Uint8Array.fromBase64(await cached(root, inputs, pack));
}

/** Each function in turn is the one that has most in common with those just before it. */
function likeBesideLike(functions: readonly Uint8Array[]): number[] {
  const phrases = functions.map(phrasesOf);
  const users = new Map<number, number[]>();
  for (const [index, own] of phrases.entries()) {
    for (const phrase of own) {
      if (!users.has(phrase)) users.set(phrase, []);
      users.get(phrase)!.push(index);
    }
  }

  let likeness = new Float64Array(functions.length);
  const score = (index: number) => likeness[index] / (phrases[index].size + HANDICAP_PHRASES);
  const waiting = [...functions.keys()];
  return functions.map(() => {
    const next = waiting.reduce((best, index) => score(index) > score(best) ? index : best);
    waiting.splice(waiting.indexOf(next), 1);
    const fade = HALF_LIFE_BYTES / (HALF_LIFE_BYTES + functions[next].length);
    likeness = likeness.map((value) => value * fade);
    for (const phrase of phrases[next]) {
      const others = users.get(phrase)!;
      if (others.length > COMMON_FUNCTIONS) continue;
      for (const other of others) likeness[other] += 1 / others.length;
    }
    return next;
  });
}

/** They are taken from the lanes, since those are what gzip will see. */
function phrasesOf(code: Uint8Array): Set<number> {
  const lanes = Buffer.from(splitLanes(code, code.length));
  const starts = Array(lanes.length - PHRASE_BYTES).keys();
  return new Set(starts.map((at) => lanes.readUIntLE(at, PHRASE_BYTES)));
}
