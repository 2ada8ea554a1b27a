/** Packages that only the benchmark needs. They are large, so they are no part of the install. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scratch.ts";

/** Installs a package at an exact version, once, and gives the `node_modules` that it is in. */
export function installed(name: string, version: string): string {
  const folder = join(ROOT, "node_modules/.cache/bench", `${name}@${version}`);
  const modules = join(folder, "node_modules");
  // npm writes this last.
  if (existsSync(join(modules, ".package-lock.json"))) return modules;
  console.error(`Installing ${name} ${version}…`);
  const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
  const args = ["install", ...flags, `${name}@${version}`];
  const { success } = new Deno.Command("npm", { args, stdout: "null", stderr: "inherit" })
    .outputSync();
  if (!success) throw new Error(`npm could not install ${name} ${version}.`);
  return modules;
}
