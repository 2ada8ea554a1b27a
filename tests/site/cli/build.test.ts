import assert from "node:assert/strict";
import { readApp } from "../../../site/build/folder.ts";
import { builtApp, digests } from "../../built-app.ts";
import { scratch } from "../../scratch.ts";
import { assertRefused, dino } from "./process.ts";

Deno.test("--base adds a 404 page that leads home, and changes no other byte", async () => {
  using out = scratch();
  assert.equal((await dino("build", "--base", "games/dino", "--out", out.path)).code, 0);
  assert.match(out.read("404.html"), /href="\/games\/dino\/"/);
  const written = new Map(readApp(out.path));
  written.delete("404.html");
  assert.deepEqual(digests(written), digests(await builtApp()));
});

Deno.test("a base that is not a plain path is refused", async () => {
  using out = scratch();
  for (const base of ["https://example.test/", "//example.test", "/a/../b", '/"><b>']) {
    await assertRefused(["build", "--base", base, "--out", out.path], /--base takes a path/);
  }
});

Deno.test("a folder of other things is refused and left alone", async () => {
  using out = scratch();
  out.write("index.html", "mine");
  await assertRefused(["build", "--out", out.path], /neither empty nor an earlier build/);
  assert.deepEqual([...readApp(out.path).keys()], ["index.html"]);
  assert.equal(out.read("index.html"), "mine");
});
