/**
 * jsonc-parser is published with its enums' values written in place, and with the enums as well. A
 * bundler keeps those, since the call that fills one might do anything.
 */

import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

/** An enum as the compiler leaves it. */
const ENUM = /^(?:export )?var (\w+);\n\(function \(\1\) \{[^]*?^\}\)\(\1 \|\| \(\1 = \{\}\)\);/gm;
const COMMENT = /\/\*[^]*?\*\//g;

/** One that its own file reads is kept. To import any other is an error in the build. */
export const withoutUnusedEnums: Plugin = {
  name: "without-unused-enums",
  setup(build) {
    build.onLoad({ filter: /[\\/]jsonc-parser[\\/]lib[\\/]/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const rest = source.replace(ENUM, "").replace(COMMENT, "");
      return { contents: source.replace(ENUM, (text, name) => rest.includes(name) ? text : "") };
    });
  },
};
