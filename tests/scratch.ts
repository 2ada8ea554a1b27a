/** Temporary folders that remove themselves: `using folder = scratch()`. */

import { cpSync, mkdirSync, readdirSync } from "node:fs";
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

/** A copy of the project's source, to change and build. A `cold` one has no build cache. */
export function projectCopy({ cold = false } = {}) {
  const folder = scratch();
  for (const name of ["core", "plugins", "site", "static", "deno.json", "package.json"]) {
    cpSync(join(ROOT, name), join(folder.path, name), { recursive: true });
  }
  const borrow = (path: string) =>
    Deno.symlinkSync(join(ROOT, path), join(folder.path, path), { type: "junction" });
  if (cold) {
    mkdirSync(join(folder.path, "node_modules"));
    const packages = readdirSync(join(ROOT, "node_modules")).filter((name) => name[0] !== ".");
    for (const name of packages) borrow(`node_modules/${name}`);
  } else borrow("node_modules");
  return folder;
}
