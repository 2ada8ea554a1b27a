import assert from "node:assert/strict";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderWith, mod } from "./guests.ts";
import { dinoIn } from "./process.ts";

const REGULAR = mod(
  "regular",
  `save: () => ({ runs: 0 }),
  init(game, state) { game.log(++state.save.runs); },
  update(game, state) { game.use(runner).bonus += state.save.runs; },`,
);
const read = (folder, name) => readFileSync(join(folder.path, name), "utf8");
const sim = (folder, ...flags) =>
  dinoIn(folder.path, "sim", "--plugin", "mod.ts", "--ticks", "5", ...flags);

Deno.test("a save goes from run to run, in the sandbox and out, and into the replay", async () => {
  using folder = folderWith({ "mod.ts": REGULAR });
  await sim(folder, "--save", "new/save.json");
  await sim(folder, "--save", "new/save.json", "--no-sandbox", "--bot");
  const third = await sim(folder, "--save", "new/save.json", "--record", "run.json");
  assert.match(third.stdout, /"log":"3"/);
  assert.deepEqual(JSON.parse(read(folder, "new/save.json")), { regular: { runs: 3 } });
  assert.deepEqual(readdirSync(join(folder.path, "new")), ["save.json"]);

  const verified = await dinoIn(folder.path, "verify", "run.json");
  assert.equal(verified.code, 0);
  assert.ok(third.stdout.endsWith(verified.stdout));
});

Deno.test("a hand-written file is read through a link, and other plugins' saves stay", async () => {
  const text = '\ufeff// Mine.\r\n{ "other": { "a": 1 }, "regular": { "runs": 7, }, }\r\n';
  using folder = folderWith({ "mod.ts": REGULAR, "real.json": text });
  symlinkSync("real.json", join(folder.path, "save.json"));
  await sim(folder, "--save", "save.json");
  assert.deepEqual(JSON.parse(read(folder, "real.json")), {
    other: { a: 1 },
    regular: { runs: 8 },
  });
  assert.ok(lstatSync(join(folder.path, "save.json")).isSymbolicLink());
});

Deno.test("a file that cannot be read or written is exit 2, and is left as it is", async () => {
  using folder = folderWith({ "save.json": '{\n  "regular": { "runs": 7' });
  for (const [path, cause] of [["save.json", /line 2, column 25/], ["save.json/x", /write/]]) {
    const { code, stdout, stderr } = await dinoIn(folder.path, "sim", "--save", path);
    assert.match(stderr, cause);
    assert.deepEqual([code, stdout], [2, ""]);
  }
  assert.equal(read(folder, "save.json"), '{\n  "regular": { "runs": 7');
});

Deno.test("a save that grows too large is a fault, and the last good one stays", async () => {
  const body = `save: () => ({ a: "" }), update(_, { save }) { save.a += "x".repeat(20000); }`;
  const good = '{"hoard":{"a":"ok"}}';
  using folder = folderWith({ "mod.ts": mod("hoard", body), "save.json": good });
  for (const flag of ["--sandbox", "--no-sandbox"]) {
    const { code, stderr } = await sim(folder, "--save", "save.json", flag);
    assert.match(stderr, /^dino: "hoard" failed in its save at tick 5: The save is 97\.7 KB/);
    assert.deepEqual([code, read(folder, "save.json")], [1, good]);
  }
});
