import assert from "node:assert/strict";
import { folderWith, mod, PURSE } from "./guests.ts";
import { assertRefused, dinoIn, withoutProgress } from "./process.ts";

Deno.test("a sound plugin passes, with its cost per tick", async () => {
  using folder = folderWith({ "purse.ts": PURSE });
  const { code, stdout, stderr } = await dinoIn(folder.path, "check", "--search=0", "purse.ts");
  assert.deepEqual({ code, stderr: withoutProgress(stderr) }, { code: 0, stderr: "" });
  assert.match(stdout, /The longest run got to tick \d+/);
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

Deno.test("a wrong type is a warning with its line, whether or not the plugin then runs", async () => {
  using folder = folderWith({
    "quiet.ts": mod("quiet", "update(game) { game.use(runner).player.velocityY = 1; }"),
    "loud.ts": mod("loud", "update(game) { game.use(runner).player.jump(); }"),
  });
  const check = (file) => dinoIn(folder.path, "check", "--search=0", "--ticks=1", file);
  const [quiet, loud] = await Promise.all(["quiet.ts", "loud.ts"].map(check));
  assert.match(quiet.stderr, /^dino: quiet.ts:4: Warning: player has no "velocityY"/);
  assert.match(loud.stderr, /^dino: loud.ts:4: Warning: player has no "jump"/);
  assert.match(loud.stderr, /\(loud.ts:4\): What is called here is not a function/);
  assert.deepEqual([quiet.code, loud.code], [0, 1]);
});

Deno.test("a plugin that grows slow is called slow, and a fault in the search fails the check", async () => {
  const files = {
    "heavy.ts": mod("heavy", "update(game) { if (game.tick > 30) for (let i = 0; i < 3e6; i++); }"),
    "late.ts": mod("late", 'update(game) { if (game.tick === 900) throw new Error("Late."); }'),
  };
  using folder = folderWith(files);
  const { code, stdout, stderr } = await dinoIn(
    folder.path,
    "check",
    "--ticks=1",
    "--search=120",
    ...Object.keys(files),
  );
  assert.deepEqual([code, stdout], [1, "heavy.ts: failed\nlate.ts: failed\n"]);
  assert.match(stderr, /"heavy" is too slow: .* about \d+ ms/);
  assert.match(stderr, /On seed 1: "late" failed in update at tick 900/);
  assert.doesNotMatch(stderr, /never ends/);
});

Deno.test("a source of nearly 4 MB is not called endless", async () => {
  const types = "type Row = [1,2,3,4,5,6,7,8,9];\n".repeat(120_000);
  using folder = folderWith({ "long.ts": mod("long", "update() {}", types) });
  const { code, stdout } = await dinoIn(folder.path, "check", "--search=0", "--ticks=1", "long.ts");
  assert.match(stdout, /^long.ts: ok/);
  assert.equal(code, 0);
});

Deno.test("--config and --replay set the course", async () => {
  const picky = mod(
    "picky",
    "update(game) { const { gravity, baseSpeed } = game.use(runner).tuning; throw new Error(`${gravity} ${baseSpeed}`); }",
  );
  using folder = folderWith({
    "picky.ts": picky,
    "recorded.ini": "[runner]\ngravity = 2345",
    "given.ini": "[runner]\nbaseSpeed = 321",
  });
  await dinoIn(folder.path, "sim", "--config=recorded.ini", "--record=run.json");
  const { code, stderr } = await dinoIn(
    folder.path,
    "check",
    "--replay=run.json",
    "--config=given.ini",
    "picky.ts",
  );
  assert.match(stderr, /2345 321/);
  assert.equal(code, 1);
});

Deno.test("no argument, or one that cannot be read, is exit 2", async () => {
  await assertRefused(["check"], /No FILE\|LINK was given/);
  await assertRefused(["check", "--search", "soon", "a.ts"], /--search takes seconds/);
  await assertRefused(["check", "--ticks", "0", "a.ts"], /--ticks takes a whole number/);
  await assertRefused(["check", "nowhere.ts"], /no such file/);
  await assertRefused(["check", "https://a.example/"], /link/);
});
