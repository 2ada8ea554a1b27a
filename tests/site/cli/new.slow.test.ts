import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, scratch } from "../../scratch.ts";
import { assertRefused, dinoIn } from "./process.ts";

async function deno(cwd, ...args) {
  // A user's shell has no INIT_CWD, and `deno task` would pass on the one that started the tests.
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const options = { args, cwd, env, clearEnv: true };
  const { code, stderr } = await new Deno.Command(Deno.execPath(), options).output();
  return { code, stderr: new TextDecoder().decode(stderr) };
}

Deno.test("a new plugin lands in the user's folder, is typed there, runs, and is never replaced", async () => {
  using folder = scratch();
  await deno(folder.path, "task", "--config", join(ROOT, "deno.json"), "dino", "new", "high-five");
  folder.edit(
    "high-five.ts",
    (text) =>
      `${text}export { CoinCollected } from "dino/coins";\nexport { moveBox } from "dino/tiles";\n`,
  );
  const typed = await deno(folder.path, "check", "high-five.ts");
  assert.equal(typed.code, 0, typed.stderr);
  assert.equal((await dinoIn(folder.path, "sim", "--plugin", "high-five.ts")).code, 0);

  folder.edit("high-five.ts", (text) => text.replace(".bonus", ".bonsu"));
  assert.match((await deno(folder.path, "check", "high-five.ts")).stderr, /'bonsu' does not exist/);

  const again = await dinoIn(folder.path, "new", "high-five");
  assert.match(again.stderr, /"high-five.ts": it exists already/);
  assert.equal(again.code, 2);
  assert.match(folder.read("high-five.ts"), /bonsu/);
});

Deno.test("a name that no plugin can have is refused", async () => {
  await assertRefused(["new", "../Up"], /lower-case words joined by hyphens/);
  await assertRefused(["new", "runner"], /built-in plugin/);
  await assertRefused(["new", "a", "b"], /Unexpected argument "b"/);
});
