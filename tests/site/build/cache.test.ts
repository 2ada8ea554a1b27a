import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cached, cachedFiles, sourcesIn } from "../../../site/build/cache.ts";
import { scratch } from "../../scratch.ts";

function project() {
  const folder = scratch();
  for (const file of ["package.json", "deno.json", "core/a.ts"]) folder.write(file, "{}");
  let runs = 0;
  const step = (inputs = sourcesIn(folder.path, ["core"])) =>
    cached(folder.path, inputs, () => Promise.resolve(`run ${++runs}`));
  return { ...folder, step };
}

Deno.test("a step runs again only when a source or a tool's version changes", async () => {
  using folder = project();
  assert.deepEqual([await folder.step(), await folder.step()], ["run 1", "run 1"]);
  for (const [index, file] of ["core/a.ts", "core/b.ts", "deno.json", "package.json"].entries()) {
    folder.write(file, "[]");
    assert.equal(await folder.step(), `run ${index + 2}`, file);
  }
  assert.notEqual(await folder.step(["a", "bc"]), await folder.step(["ab", "c"]));
});

Deno.test("a project that cannot keep a cache still builds", async () => {
  using folder = project();
  folder.write("node_modules", "a file in the folder's way");
  assert.deepEqual([await folder.step(), await folder.step()], ["run 1", "run 2"]);
});

Deno.test("the cache stops growing at 200 results", async () => {
  using folder = project();
  for (let n = 0; n < 205; n++) await folder.step([`${n}`]);
  assert.equal(readdirSync(join(folder.path, "node_modules/.cache/dino")).length, 200);
});

Deno.test("files that were made while their source changed are not kept", async () => {
  using folder = project();
  const build = (meanwhile = () => {}) =>
    cachedFiles(folder.path, ["core"], () => {
      meanwhile();
      return Promise.resolve(
        new Map([["a.js", Deno.readFileSync(join(folder.path, "core/a.ts"))]]),
      );
    });
  await build(() => folder.write("core/a.ts", "[]"));
  folder.write("core/a.ts", "{}");
  const expected = new Map([["a.js", new TextEncoder().encode("{}")]]);
  assert.deepEqual(await build(), expected);
  assert.deepEqual(await build(() => assert.fail("It was made again.")), expected);
});
