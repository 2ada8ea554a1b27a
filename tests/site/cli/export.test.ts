import assert from "node:assert/strict";
import { BANK, folderWith, PURSE } from "./guests.ts";
import { assertRefused, dinoIn } from "./process.ts";

Deno.test("dino export writes a page with each file that is imported, and none for a broken plugin", async () => {
  using folder = folderWith({
    "bank.ts": BANK,
    "purse.ts": PURSE,
    "broken.ts": "export default (",
  });
  const run = (...args: string[]) => dinoIn(folder.path, "export", ...args);
  const done = await run("bank.ts", "--out", "site/index.html", "--id", "bank");
  assert.deepEqual(done, { code: 0, stdout: "Wrote site/index.html\n", stderr: "" });
  const { id, payload } = JSON.parse(
    /id="game">(.*)<\/script>/.exec(folder.read("site/index.html"))[1],
  );
  assert.deepEqual([id, payload.guests.map(({ source }) => source)], ["bank", [PURSE, BANK]]);

  const broken = await run("broken.ts", "--out", "broken.html");
  assert.match(broken.stderr, /^dino: .*broken\.ts:1/);
  assert.equal(broken.code, 1);
  assert.throws(() => folder.read("broken.html"));
});

Deno.test("dino export needs a plugin that is there, and an HTML file to write", async () => {
  await assertRefused(["export", "--out", "a.html"], /nothing to export/);
  await assertRefused(["export", "a.ts", "--out", "a.ts"], /Name an HTML file/);
  await assertRefused(["export", "missing", "--out", "a.html"], /no such file/);
});
