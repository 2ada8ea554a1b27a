import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { backUp, restore } from "./backups.ts";
import { browserTest } from "./harness.ts";
import { menuOn, saved } from "./menu.ts";

const SAMPLE = readFileSync(new URL("../fixtures/backup/version-1.backup.txt", import.meta.url));

const contents = async (page) => JSON.parse(`${await backUp(page)}`);

browserTest("a backup brings everything back after the site's data is wiped", async (rig) => {
  const { page, context, open } = await rig.phone();
  await open();
  await restore(page, SAMPLE.subarray(0, -40), /cut short.*Nothing was restored/);
  await restore(page, SAMPLE, "Restored 2 plugins");
  const file = await backUp(page);
  await page.getByText(/It holds 2 plugins.* mix/).waitFor();
  const { plugins, drafts, records } = JSON.parse(`${SAMPLE}`);
  assert.partialDeepStrictEqual(JSON.parse(`${file}`), { plugins, drafts, records });

  await page.goto("about:blank");
  const wipe = { origin: new URL(rig.site.url).origin, storageTypes: "all" };
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", wipe);
  await open();
  assert.deepEqual((await contents(page)).plugins, { kept: [], earlier: [] });
  await restore(page, file);
  await open();
  assert.deepEqual(await contents(page), JSON.parse(`${file}`));

  await page.evaluate(() =>
    new Promise((resolve) => {
      indexedDB.open("dino-arcade").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction("plugins", "readwrite");
        transaction.objectStore("plugins").put("scrambled", "mars");
        transaction.oncomplete = resolve;
      };
    })
  );
  await open();
  await page.getByText(/damaged.*“Mars”/).waitFor();
  const { kept } = (await contents(page)).plugins;
  assert.deepEqual(kept.map(({ plugin }) => plugin.name), ["heavy"]);
});

browserTest(
  "with storage denied or full, the game opens and a restore changes nothing",
  async (rig) => {
    const denied = await rig.phone();
    await denied.page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
      };
    });
    const full = await rig.phone();
    const quota = { origin: new URL(rig.site.url).origin, quotaSize: 1 };
    const devtools = await full.context.newCDPSession(full.page);
    await devtools.send("Storage.overrideQuotaForOrigin", quota);

    for (const [{ page, open }, cause] of [[denied, "blocked"], [full, "full"]]) {
      await open();
      await restore(page, SAMPLE, `storage is ${cause}. Nothing was restored.`);
      assert.equal(await saved(page, "volume"), undefined);
    }
  },
);

browserTest(
  "a writer is warned of refused storage, and a cancelled backup is no success",
  async (rig) => {
    const { page, open } = await rig.phone({ sandbox: false });
    await open("#workshop");
    await page.evaluate(() => {
      navigator.storage.persist = () => Promise.resolve(false);
      navigator.canShare = () => true;
      navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
    });
    await page.locator(".cm-line").first().tap();
    await page.keyboard.type("//");
    const { control, dialog } = menuOn(page);
    await control("button", "Install").waitFor();
    await control("button", "Back up").tap();
    await dialog.getByText("is not saved").waitFor();
    const downloading = page.waitForEvent("download");
    await control("button", "Download instead").tap();
    assert.match((await downloading).suggestedFilename(), /\.backup\.txt$/);
    await dialog.getByText(/1 project/).waitFor();
  },
);
