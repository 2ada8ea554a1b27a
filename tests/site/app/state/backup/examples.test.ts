import assert from "node:assert/strict";
import { makeBackup, readBackup } from "../../../../../site/app/state/backup/mod.ts";
import { readExamples } from "../../../../examples.ts";
import { openSandbox } from "../../../../../site/cli/sandbox.ts";
import { ROOT } from "../../../../scratch.ts";
import { newDevice, openTab } from "../library/device.ts";

Deno.test("each example's manifest, fresh from the sandbox, is kept and backed up whole", async () => {
  const guests = readExamples(ROOT);
  const sandbox = openSandbox();
  const plugins = await sandbox.describe(guests).finally(() => sandbox.close());
  newDevice();
  await (await openTab()).library.keep(plugins);

  const tab = await openTab();
  const { kept } = readBackup(new TextEncoder().encode((await makeBackup(tab)).text)).plugins;
  assert.equal(kept.length, guests.length);
  assert.deepEqual(kept.map(({ plugin }) => plugin), tab.library.list());
});
