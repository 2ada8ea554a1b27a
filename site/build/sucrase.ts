/**
 * Sucrase picks its languages and transforms at run time, so a bundler keeps them all. The sandbox
 * asks only for TypeScript's, and saying so here halves Sucrase's size.
 */

import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** Modules that are imported, but never called when all that is wanted is to strip types. */
const UNUSED = new RegExp(
  "/(CJSImport\\w+|(Flow|JestHoist|JSX|React\\w+|Optional\\w+|NumericSeparator)Transformer" +
    "|computeSourceMap|Options)\\.js$",
);
const STAND_IN = [
  "export default class {}",
  "export function validateOptions() {}",
  "export function startsWithLowerCase() {}",
].join("\n");

/** A test of one of the parser's switches, as against its declaration, import or setting. */
const OTHER_LANGUAGE = /\bis(Flow|JSX)Enabled(?=\)| &&| \|\|)/g;

/** An enum and a member of it, as they were left by the compiler that Sucrase was published with. */
const ENUM = /var (\w+); \(function \(\1\) \{([^]*?)\}\)\(\1 \|\| \(\1 = \{\}\)\);/g;
const MEMBER = /const (\w+) = ([^;]+); \w+\[\w+\["\1"\] = \1\] = "\1";/g;

export const typeScriptOnly: Plugin = {
  name: "typescript-only",
  setup(build) {
    build.onLoad({ filter: /[\\/]sucrase[\\/]dist[\\/]/ }, ({ path }) => {
      if (UNUSED.test(path.replaceAll("\\", "/"))) return { contents: STAND_IN };
      const source = readFileSync(path, "utf8").replace(OTHER_LANGUAGE, "false");
      // As TypeScript again, an enum has its numbers put in place of its names.
      const contents = source.replace(
        ENUM,
        (_, name, body: string) => `enum ${name} {${body.replace(MEMBER, "$1 = $2,")}}`,
      );
      return { contents, loader: contents === source ? "js" : "ts" };
    });
  },
};
