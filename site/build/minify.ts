/** Terser's output is about 4% smaller than esbuild's, and far slower to make, so it is cached. */

import { cached } from "./cache.ts";
import type { Output } from "./naming.ts";

/** Only a few files are larger than this, and they hold most of the app's code. */
const LARGE_BYTES = 100_000;

export function minifyFurther(root: string, script: string, module = true): Promise<string> {
  const options = { module, ecma: 2020, compress: { passes: 2 } } as const;
  return cached(root, [script, JSON.stringify(options)], async () => {
    const { minify } = await import("terser");
    return (await minify(script, options)).code ?? script;
  });
}

export async function minifyLargest(root: string, bundle: Output): Promise<Output> {
  const files = new Map(bundle.files);
  for (const [path, bytes] of files) {
    if (bytes.length < LARGE_BYTES) continue;
    const script = await minifyFurther(root, new TextDecoder().decode(bytes));
    files.set(path, new TextEncoder().encode(script));
  }
  return { ...bundle, files };
}
