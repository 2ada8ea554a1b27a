/**
 * `deno task test:package`: both ways to install, from a clean copy of the source, for a user who
 * has only Node. They download every dependency, so `deno task test` leaves them out.
 */

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, scratch } from "../../scratch.ts";
import { assertDinoWorks, install, pack, run } from "./installed.ts";

/** A repository of the files as they are now, committed or not. */
async function freshClone() {
  const clone = scratch();
  const listed = await run(ROOT, "git", ["ls-files", "-z", "-co", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(clone.path, path));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (
    const args of [["init"], ["add", "."], [...author, "commit", "--no-gpg-sign", "-m", "All"]]
  ) {
    await run(clone.path, "git", args);
  }
  return clone;
}

async function assertWorksWithOnlyNode(source: string): Promise<void> {
  using installed = await install(source);
  using path = scratch();
  const node = await run(ROOT, "node", ["-p", "process.execPath"]);
  Deno.symlinkSync(node.trim(), join(path.path, "node"));
  await assertDinoWorks(installed.path, path.path);
}

Deno.test("npm pack in a fresh clone gives a working dino", async () => {
  using clone = await freshClone();
  await assertWorksWithOnlyNode(await pack(clone.path));
});

Deno.test("npm install from a git URL gives a working dino", async () => {
  using clone = await freshClone();
  await assertWorksWithOnlyNode(`git+${pathToFileURL(clone.path)}`);
});
