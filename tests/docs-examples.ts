/** The pages of the manual, and the plugins in their `ts` blocks. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "dino";
import { ROOT, scratch } from "./scratch.ts";

export const pages = ["", "site/docs"].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".md")).map((name) => {
    return { name, text: readFileSync(join(ROOT, folder, name), "utf8") };
  })
);
export const examples = pages.flatMap(({ name, text }) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(({ 1: source, index }) => {
    return { source, file: `${name}-line-${text.slice(0, index).split("\n").length}.ts` };
  })
);

export const lessons = examples.filter(({ file }) =>
  /^(first-plugin|first-game|cookbook)\./.test(file)
);

export async function evaluate({ file, source }): Promise<Plugin> {
  using folder = scratch();
  folder.write(file, source);
  return (await import(pathToFileURL(join(folder.path, file)).href)).default;
}
