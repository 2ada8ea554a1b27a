/**
 * Names files by their contents alone. esbuild's hashes take in the paths of the sources too, and
 * those of packages depend on where node_modules really lies.
 */

import { createHash } from "node:crypto";
import { basename } from "node:path";
import { HASHED_FOLDER } from "./app.ts";
import type { Bundle } from "./bundler.ts";

const HASH_LETTERS = 8;
const HASH = /\w+(?=\.js$)/;
const FILE_NAME = /(?<="\.\/)[\w.-]+\.js(?=")/g;

export type Output = Pick<Bundle, "files" | "entries">;

/** Where a generated file goes: `manual.json` gives `assets/manual-7A02F4C1.json`. */
export function assetPath(name: string, content: string | Uint8Array): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, HASH_LETTERS);
  return `${HASHED_FOLDER}/${name.replace(".", `-${hash.toUpperCase()}.`)}`;
}

/** For scripts that lie side by side. A hash covers its file, and all that the file leads to. */
export function nameByContent({ files, entries }: Output): Output {
  const decoder = new TextDecoder();
  const texts = new Map([...files].map(([path, bytes]) => [basename(path), decoder.decode(bytes)]));

  function hashOf(start: string): string {
    const hash = createHash("sha256");
    const reached = [start];
    // Imports may form a cycle, so each is hashed as its place in this walk.
    for (const name of reached) {
      hash.update(texts.get(name)!.replace(FILE_NAME, (other) => {
        if (!texts.has(other)) return other;
        if (!reached.includes(other)) reached.push(other);
        return String(reached.indexOf(other));
      }));
    }
    return hash.digest("hex").slice(0, HASH_LETTERS).toUpperCase();
  }

  const hashes = new Map([...texts.keys()].map((name) => [name, hashOf(name)]));
  const rename = (path: string) => path.replace(HASH, (old) => hashes.get(basename(path)) ?? old);
  const contents = (path: string) =>
    new TextEncoder().encode(texts.get(basename(path))!.replace(FILE_NAME, rename));
  return {
    files: new Map([...files.keys()].map((path) => [rename(path), contents(path)])),
    entries: new Map([...entries].map(([source, path]) => [source, rename(path)])),
  };
}
