/** Terser is slower than esbuild and a few per cent smaller, most of it from its choice of names. */

import type { MinifyOptions } from "terser";
import { cached } from "./cache.ts";

export function squeeze(
  root: string,
  script: string,
  compress: MinifyOptions["compress"] = {},
): Promise<string> {
  const options: MinifyOptions = { module: true, ecma: 2020, compress };
  return cached(root, [JSON.stringify(options), script], async () => {
    const { minify } = await import("terser");
    return (await minify(script, options)).code ?? script;
  });
}
