import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { readLink } from "../../../site/formats/share/mod.ts";
import { BANK, folderWith, mod, PURSE } from "./guests.ts";
import { assertRefused, dinoIn } from "./process.ts";

Deno.test("the link is the only line, and carries what is really imported, however it was saved", async () => {
  using folder = folderWith({ "bank.ts": `\ufeff${BANK}`, "secret.ts": mod("secret") });
  const windows = Buffer.from(`\ufeff${PURSE.replaceAll("\n", "\r\n")}`, "utf16le");
  Deno.writeFileSync(join(folder.path, "purse.ts"), windows);
  const base = "https://a.example/dino/";
  const { code, stdout, stderr } = await dinoIn(folder.path, "share", "bank.ts", "--base", base);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  assert.match(stdout, /^https:\/\/a.example\/dino\/#\S+\n$/);
  assert.deepEqual(readLink(stdout).guests, [
    { file: "purse.ts", source: PURSE },
    { file: "bank.ts", source: BANK },
  ]);
});

Deno.test("a link that is too long for a chat message comes with a warning", async () => {
  const noise = createHash("shake256", { outputLength: 2000 }).update("noise").digest("base64");
  using folder = folderWith({ "long.ts": mod("long", "", `// ${noise}`) });
  const { code, stdout, stderr } = await dinoIn(folder.path, "share", "long.ts");
  assert.match(stderr, /too long for a chat message/);
  assert.deepEqual([code, readLink(stdout).guests.length], [0, 1]);
});

Deno.test("a plugin whose import is missing gets no link", async () => {
  using folder = folderWith({ "bank.ts": BANK });
  const { code, stdout, stderr } = await dinoIn(folder.path, "share", "bank.ts");
  assert.match(stderr, /^dino: .*purse.ts.*\n$/);
  assert.deepEqual({ code, stdout }, { code: 1, stdout: "" });
});

Deno.test("a base that is not a web address is refused", async () => {
  await assertRefused(["share", "a.ts", "--base", "example.org"], /--base takes an address/);
});

Deno.test("built-in plugins and a config file go in the link, with or without a file", async () => {
  using folder = folderWith({ "purse.ts": PURSE, "c.ini": "[purse]\nwage=3" });
  const share = async (...args) => (await dinoIn(folder.path, "share", ...args)).stdout;
  const link = await share("purse.ts", "--plugin", "coins", "--config", "c.ini");
  assert.match(link, /#dino1/);
  assert.deepEqual(readLink(link), {
    guests: [{ file: "purse.ts", source: PURSE }],
    game: "runner",
    builtIn: ["runner", "pterodactyls", "coins"],
    tuning: { purse: { wage: 3 } },
  });
  assert.equal(readLink(await share("--plugin", "bricks")).game, "pong");
  await assertRefused(["share"], /nothing to share/);
  await assertRefused(["share", "--plugin", "coin"], /Did you mean "coins"/);
});
