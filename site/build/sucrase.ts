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

/** The table of keywords: a row of this many numbers for each start of a word. Most are -1. */
const TREE_ROW = 27;
const TREE = /new Int32Array\(\[([^]*)\]\)/;
/** A row that ends a keyword, under a comment that spells it. */
const KEYWORD_ROW = /\/\/ "(\w+)"\n +(?!-1)([^ ][^,]*),/g;

/** Code that fills the same table from the keywords alone, in a tenth of the bytes. */
function growTree(_: string, rows: string): string {
  const keywords = [...rows.matchAll(KEYWORD_ROW)].map(([, word, token]) => `${word}: ${token}`);
  return `(() => {
    const tree = Array(${TREE_ROW}).fill(-1);
    for (const [word, token] of Object.entries({ ${keywords} })) {
      let row = 0;
      for (const letter of word) {
        const cell = row + 1 + letter.charCodeAt(0) - "a".charCodeAt(0);
        if (tree[cell] < 0) tree[cell] = tree.push(...Array(${TREE_ROW}).fill(-1)) - ${TREE_ROW};
        row = tree[cell];
      }
      tree[row] = token;
    }
    return tree;
  })()`;
}

/** The text of a function that is added to output. Only `require` is, by TypeScript's transform. */
const UNUSED_HELPER = /^ {2}(?!require)\w+: `[^`]*`,$/gm;

export const typeScriptOnly: Plugin = {
  name: "typescript-only",
  setup(build) {
    build.onLoad({ filter: /[\\/]sucrase[\\/]dist[\\/]/ }, ({ path }) => {
      if (UNUSED.test(path.replaceAll("\\", "/"))) return { contents: STAND_IN };
      const source = readFileSync(path, "utf8").replace(OTHER_LANGUAGE, "false");
      if (path.endsWith("readWordTree.js")) return { contents: source.replace(TREE, growTree) };
      if (path.endsWith("HelperManager.js")) return { contents: source.replace(UNUSED_HELPER, "") };
      // As TypeScript again, an enum has its numbers put in place of its names.
      const contents = source.replace(
        ENUM,
        (_, name, body: string) => `enum ${name} {${body.replace(MEMBER, "$1 = $2,")}}`,
      );
      return { contents, loader: contents === source ? "js" : "ts" };
    });
  },
};
