import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { projectCopy, scratch } from "../../scratch.ts";

Deno.test("the package's files alone simulate a run and write the app", () => {
  using project = projectCopy();
  using install = scratch();
  const deno = (cwd: string, ...args: string[]) =>
    execFileSync(Deno.execPath(), ["run", "-A", ...args], { cwd, encoding: "utf8" });

  deno(project.path, "--node-modules-dir=manual", "site/build/package.ts");
  for (const path of manifest.files) {
    cpSync(join(project.path, path), join(install.path, path), { recursive: true });
  }
  const dino = (...args: string[]) => deno(install.path, "dist/package/cli/main.js", ...args);
  assert.equal(JSON.parse(dino("sim", "--ticks", "10")).tick, 10);
  dino("build", "--out", "public");
  assert.match(install.read("public/index.html"), /<canvas/);
});
