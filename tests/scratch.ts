/** Temporary folders that remove themselves: `using folder = scratch()`. */

import { cpSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../", import.meta.url));

export function scratch() {
  const path = Deno.makeTempDirSync({ prefix: "dino-test-" });
  const read = (name: string) => Deno.readTextFileSync(join(path, name));
  function write(name: string, text: string) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    Deno.writeTextFileSync(join(path, name), text);
  }
  return {
    path,
    read,
    write,
    edit: (name: string, change: (text: string) => string) => write(name, change(read(name))),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** A copy of the project's source, to change and build. */
export function projectCopy() {
  const folder = scratch();
  for (const name of ["core", "plugins", "site", "static", "deno.json", "package.json"]) {
    cpSync(join(ROOT, name), join(folder.path, name), { recursive: true });
  }
  Deno.symlinkSync(join(ROOT, "node_modules"), join(folder.path, "node_modules"), {
    type: "junction",
  });
  return folder;
}
