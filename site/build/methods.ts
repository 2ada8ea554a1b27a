/**
 * Drops the methods of a few large libraries that nothing calls.
 *
 * A bundler keeps the whole of any class that is used. Here a method goes if its name is nowhere in
 * the bundle but where it is defined, and is not one that the browser might call.
 */

import { readFile } from "node:fs/promises";
import { type Plugin, transform } from "esbuild";
import type { Bundle } from "./bundler.ts";

const LIBRARIES = /node_modules[\\/](@codemirror|@lezer|qr|quickjs-emscripten-core)[\\/].*\.m?js$/;

/** These three rely on the layout of esbuild's output, when it does not minify. */
const CLASS = /^(?:\S.* )?class .*\{\n[^]*?^(?=\})/gm;
const METHOD = /^ {2}(?:static |async |get |set |\*)*(\w+)\(.*\) \{\n[^]*?^ {2}\}\n/gm;
const COMMENT = /^ *(\/\*[^]*?\*\/|\/\/.*)/gm;

const WORD = /\w+/g;
/** What the language or the browser calls, though no code names it. */
const IMPLICIT = "constructor handleEvent next return then throw toJSON toString valueOf";

/** `survey` is the same bundle, made without this plugin, split and not minified. */
export function withoutUnusedMethods(survey: Bundle): Plugin {
  const decoder = new TextDecoder();
  const code = [...survey.files.values()].map((bytes) => decoder.decode(bytes)).join("\n");
  const used = reachableNames(code.replace(COMMENT, ""));
  return {
    name: "without-unused-methods",
    setup(build) {
      build.onLoad({ filter: LIBRARIES }, async ({ path }) => {
        const { code } = await transform(await readFile(path));
        return { contents: replaceMethods(code, (text, name) => used.has(name) ? text : "") };
      });
    },
  };
}

/** The words outside any method, and those inside each method that is named by one of them. */
function reachableNames(code: string): Set<string> {
  const bodies = new Map<string, string>();
  const rest = replaceMethods(code, (text, name) => {
    bodies.set(name, (bodies.get(name) ?? "") + text);
    return "";
  });
  const names = new Set(`${IMPLICIT} ${rest}`.match(WORD));
  // A set's loop also visits what is added on the way.
  for (const name of names) bodies.get(name)?.match(WORD)?.forEach((word) => names.add(word));
  return names;
}

function replaceMethods(code: string, change: (text: string, name: string) => string): string {
  return code.replace(CLASS, (body) => body.replace(METHOD, change));
}
