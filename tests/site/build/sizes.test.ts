import assert from "node:assert/strict";
import { join } from "node:path";
import { readManual } from "../../../site/app/manual/citations.ts";
import { buildApiFiles } from "../../../site/build/api/mod.ts";
import { hashedPath } from "../../../site/build/app.ts";
import { buildManual } from "../../../site/build/manual/mod.ts";
import { PROJECT_ROOT } from "../../../site/build/mod.ts";
import { builtApp } from "../../built-app.ts";

const app = await builtApp();
const text = (path: string) => new TextDecoder().decode(app.get(path));
const holding = (words: string) => [...app.keys()].filter((path) => text(path).includes(words));

Deno.test("a built-in plugin is shipped once, for both the page and the sandbox", () => {
  for (const name of ["pong", "audio", "reskins", "meteors"]) {
    const inJson = holding(`name:\\"${name}\\"`);
    assert.equal([...holding(`name:"${name}"`), ...inJson].length, 1, name);
  }
});

Deno.test("the manual cites the API's comments, and reads back whole", async () => {
  const [manual, api] = ["manual.json", "api.json"].map((name) => text(hashedPath(app, name)));
  const comment = "Whether the action came up in this tick.";
  assert.deepEqual([api.includes(comment), manual.includes(comment)], [true, false]);

  const reference = new Map(await buildApiFiles(PROJECT_ROOT)).get("reference.md")!;
  const written = buildManual(join(PROJECT_ROOT, "site/docs"), { reference });
  assert.deepEqual(readManual(manual, JSON.parse(api)), JSON.parse(JSON.stringify(written)));
});
