import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { makeBackup, readBackup } from "../../../../../site/app/state/backup/mod.ts";
import { openSandbox } from "../../../../../site/cli/sandbox.ts";
import { newDevice, openTab } from "../library/device.ts";

const EXAMPLES = new URL("../../../../../plugins/examples/", import.meta.url);

Deno.test("each example's manifest, fresh from the sandbox, is kept and backed up whole", async () => {
  const guests = readdirSync(EXAMPLES).filter((file) => file.endsWith(".ts") && file !== "mod.ts")
    .map((file) => ({ file, source: readFileSync(new URL(file, EXAMPLES), "utf8") }));
  const sandbox = openSandbox();
  const plugins = await sandbox.describe(guests).finally(() => sandbox.close());
  newDevice();
  await (await openTab()).library.keep(plugins);

  const tab = await openTab();
  const { kept } = readBackup(new TextEncoder().encode((await makeBackup(tab)).text)).plugins;
  assert.equal(kept.length, guests.length);
  assert.deepEqual(kept.map(({ plugin }) => plugin), tab.library.list());
});
