import assert from "node:assert/strict";
import { join } from "node:path";
import { readApp, writeApp } from "../../../site/build/folder.ts";
import { scratch } from "../../scratch.ts";

const appOf = (...paths: string[]) => new Map(paths.map((path) => [path, new Uint8Array([1])]));

Deno.test("a build replaces an earlier one, and keeps what was put beside it", () => {
  using out = scratch();
  writeApp(appOf("index.html", "assets/old.js"), out.path);
  out.write("CNAME", "arcade.test");
  writeApp(appOf("index.html", "assets/new.js"), out.path);
  assert.deepEqual([...readApp(out.path).keys()], ["CNAME", "assets/new.js", "index.html"]);
});

Deno.test("an edited receipt cannot remove a file outside the folder", () => {
  using parent = scratch();
  parent.write("notes.txt", "mine");
  parent.write("out/.dino-build", "../notes.txt");
  writeApp(appOf("index.html"), join(parent.path, "out"));
  assert.equal(parent.read("notes.txt"), "mine");
});

Deno.test("a file where the folder should be is named, and kept", () => {
  using parent = scratch();
  parent.write("out", "mine");
  assert.throws(() => writeApp(appOf("a"), join(parent.path, "out")), /Cannot write to ".*out"/);
  assert.equal(parent.read("out"), "mine");
});
