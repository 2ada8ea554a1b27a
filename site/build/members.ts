/**
 * Shortens the names inside a few large libraries.
 *
 * A minifier leaves the names of members alone, since it cannot tell who else knows them. Here a
 * name is shortened only if one of these libraries declares it, none of them has it in quotes, and
 * it is no word of any other source in the bundle, nor of the browser's.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const LIBRARIES = /node_modules\/(@codemirror\/(?!lang-)|@lezer\/(common|lr)\/|sucrase\/|qr\/)/;

/** A field where it is set, or a method where it is defined. */
const DECLARED = /\bthis\.(\w+) = |^ +(?:static |get |set )*(\w+)\(.*\) \{/gm;
const QUOTED = /["'`](\w+)["'`]/g;
const WORD = /\w+/g;
/** Events and keywords are looked up by names that arrive at run time, all in lower case. */
const CAMEL_CASE = /^_*[a-z]+[A-Z]/;

/** For esbuild's `mangleProps`. `sources` are all that go into the bundle, by path from `root`. */
export function privateMembers(root: string, sources: readonly string[]): RegExp {
  const read = (paths: string[]) => paths.map((path) => readFileSync(join(root, path))).join("\n");
  const inside = read(sources.filter((path) => LIBRARIES.test(path)));
  const outside = read(sources.filter((path) => !LIBRARIES.test(path))) + browserNames();

  const known = new Set(outside.match(WORD));
  for (const [, name] of inside.matchAll(QUOTED)) known.add(name);
  const declared = new Set(
    [...inside.matchAll(DECLARED)].map(([, field, method]) => field ?? method),
  );
  const names = [...declared].filter((name) => CAMEL_CASE.test(name) && !known.has(name));
  return new RegExp(`^(${names.join("|")})$`);
}

/** Terser keeps a list of the properties of JavaScript and the DOM. */
function browserNames(): string {
  const terser = dirname(createRequire(import.meta.url).resolve("terser/package.json"));
  return readFileSync(join(terser, "tools/domprops.js"), "utf8");
}
