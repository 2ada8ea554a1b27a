import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { denoRefusal, MINIMUM_DENO } from "../../../site/cli/deno-version.ts";
import { ROOT } from "../../scratch.ts";

Deno.test("versions of Deno are compared as numbers", () => {
  for (const old of ["1.46.3", "2.0.0", "2.4.4", "2.6.3"]) assert.ok(denoRefusal(old), old);
  for (const good of [MINIMUM_DENO, `${MINIMUM_DENO}+1a2b3c`, "2.10.0", "3.0.0-rc.1", "10.0.0"]) {
    assert.equal(denoRefusal(good), undefined, good);
  }
});

Deno.test("an old Deno is refused in one line", async () => {
  const script = `
    Object.defineProperty(Deno, "version", { value: { deno: "2.4.4" } });
    await import("${pathToFileURL(join(ROOT, "site/cli/main.ts"))}");`;
  const args = ["eval", "--node-modules-dir=manual", script];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  assert.match(new TextDecoder().decode(stderr), /^dino: This needs Deno .*, not 2\.4\.4\. .*\n$/);
  assert.equal(code, 2);
});

Deno.test("the README and the manual state the oldest Deno", () => {
  for (const path of ["README.md", "site/docs/hosting.md"]) {
    assert.ok(readFileSync(join(ROOT, path), "utf8").includes(`Deno ${MINIMUM_DENO} or`), path);
  }
});
