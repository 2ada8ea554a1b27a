import assert from "node:assert/strict";
import { join } from "node:path";
import { readLink } from "../../../site/formats/share/mod.ts";
import { BANK, folderWith, mod, PURSE } from "./guests.ts";
import { assertRefused, follow, listening } from "./process.ts";

Deno.test("dev follows saves by rename and of imports, and recovers from a broken one", async () => {
  using folder = folderWith({ "bank.ts": BANK, "purse.ts": PURSE });
  await using server = await listening(["dev", join(folder.path, "bank.ts"), "--port", "0"]);
  const news = follow((await fetch(`${server.url}live`)).body);
  async function served() {
    const page = await (await fetch(server.url)).text();
    return readLink(page.match(/data-fragment="(.*?)"/)[1]).guests.map(({ source }) => source);
  }
  function saveByRename(file, text) {
    folder.write("saving.tmp", text);
    Deno.renameSync(join(folder.path, "saving.tmp"), join(folder.path, file));
  }
  assert.deepEqual(await served(), [PURSE, BANK]);

  saveByRename("purse.ts", mod("purse", "update: = 1"));
  assert.match((await news(/"problem":.*\n/))[0], /purse.ts:4/);
  await server.stderr(/purse.ts:4/);
  assert.deepEqual(await served(), [PURSE, BANK]);

  saveByRename("purse.ts", mod("purse"));
  await news(/"problem"[^]*data: \{"fragment":"[^"]+"\}/);
  assert.deepEqual(await served(), [mod("purse"), BANK]);
  assert.equal(await server.stop(), 0);
});

Deno.test("dev refuses a file that is not there", async () => {
  await assertRefused(["dev", "nowhere.ts"], /no such file/);
});
