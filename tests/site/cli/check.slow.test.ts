import assert from "node:assert/strict";
import { folderWith, mod, PURSE } from "./guests.ts";
import { assertRefused, dinoIn } from "./process.ts";

Deno.test("a sound plugin passes, with its cost per tick", async () => {
  using folder = folderWith({ "purse.ts": PURSE });
  const { code, stdout, stderr } = await dinoIn(folder.path, "check", "--search=0", "purse.ts");
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  assert.match(stdout, /^purse.ts: ok\..* [\d.]+ ms per tick/);
  assert.doesNotMatch(stdout, /Beatable/);
});

Deno.test("an unbeatable mod is a warning, with a replay that verifies", async () => {
  // So heavy a dino cannot clear a cactus, and has few poses to rule out.
  const lead = mod("lead", "init(game) { game.use(runner).tuning.gravity = 20000; }");
  using folder = folderWith({ "lead.ts": lead });
  const { code, stdout, stderr } = await dinoIn(folder.path, "check", "--search=120", "lead.ts");
  assert.equal(code, 0);
  assert.match(stdout, /^lead.ts: ok\..* Beatable: no\. On seed 1, nothing gets past tick \d+/);
  const [, link] = /Warning: It is unbeatable\..* (http\S+)/.exec(stderr)!;
  assert.equal((await dinoIn(folder.path, "verify", link)).code, 0);
  assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["lead.ts"]);
});

Deno.test("each failing file is named with its cause, and the exit code is 1", async () => {
  const files = {
    "typo.ts": mod("typo", "update: = 1"),
    "stuck.ts": mod("stuck", "update() { for (;;); }"),
    "map.ts": mod("map", "state: () => ({ seen: new Map() })"),
    "sly.ts": mod("sly", "update(game) { game.use(runner).bonus = n++; }", "let n = 0;"),
  };
  using folder = folderWith(files);
  const { code, stdout, stderr } = await dinoIn(folder.path, "check", ...Object.keys(files));
  assert.equal(stdout, Object.keys(files).map((file) => `${file}: failed\n`).join(""));
  for (
    const cause of [/typo.ts:4/, /"stuck" failed/, /a Map .* map.seen/, /"sly" keeps state out/]
  ) {
    assert.match(stderr, cause);
  }
  assert.equal(code, 1);
});

Deno.test("no argument, or one that cannot be read, is exit 2", async () => {
  await assertRefused(["check"], /No FILE\|LINK was given/);
  await assertRefused(["check", "--search", "soon", "a.ts"], /--search takes seconds/);
  await assertRefused(["check", "nowhere.ts"], /no such file/);
  await assertRefused(["check", "https://a.example/"], /link/);
});
