/** Takes the place of mod.ts in the npm package, which has no source, compiler or bundler. */

import { fileURLToPath } from "node:url";
import { readApp } from "../folder.ts";

const read = (folder: string) =>
  Promise.resolve(readApp(fileURLToPath(new URL(folder, import.meta.url))));

export const buildTypeFiles = () => read("../types");
export const buildDevFiles = () => read("../dev");
