import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { noisy } from "../site/formats/share/payloads.ts";
import { backUp } from "./backups.ts";
import { browserTest, controlsOf } from "./harness.ts";
import { friend, guest } from "./share.ts";

const edition = (name: string, words: string) => guest(name, `description: "${words}",`);

/** The descriptions of the plugins that a new tab finds. */
async function keptIn(page: Page, url: string): Promise<string[]> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await controlsOf(tab);
  const { kept } = JSON.parse(`${await backUp(tab)}`).plugins;
  await tab.close();
  return kept.map(({ plugin }) => plugin.description);
}

browserTest(
  "with its quota really used up, the app keeps what it had, and saves later",
  async (rig) => {
    const { page, context, own, receive, answer, leave, notice } = await friend(rig);
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(rig.site.url);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
    await own(edition("first", "Edition one"));

    const large = guest("second", 'description: "Edition two",', `// ${noisy(200_000).source}`);
    await receive({ guests: [large] });
    await answer("Keep").tap();
    const failure = notice.getByText("Could not save “Second”. This browser's storage is full.");
    await failure.waitFor();
    await leave("Close");
    assert.deepEqual(await keptIn(page, rig.site.url), ["Edition one"]);

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await own(edition("third", "Edition three"));
    await failure.waitFor({ state: "detached" });
    assert.deepEqual(await keptIn(page, rig.site.url), [
      "Edition one",
      "Edition two",
      "Edition three",
    ]);
  },
);

browserTest("the notice that storage is not answering goes once it answers", async (rig) => {
  const { page, context, own, open, notice } = await friend(rig);
  await own(edition("first", "Edition one"));
  await context.addInitScript(() => {
    // A request that never ends.
    indexedDB.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await open();
  const silence = notice.getByText("This browser's storage is not answering.");
  await silence.waitFor();

  await page.evaluate(() => {
    delete indexedDB.open;
    dispatchEvent(new Event("focus"));
  });
  await silence.waitFor({ state: "detached" });
});

browserTest("a tab that is killed half way through a save leaves the old version", async (rig) => {
  const { page, own, receive, answer } = await friend(rig);
  await own(edition("mine", "Edition one"));
  await receive({ guests: [edition("mine", "Edition two")] });
  // The old version has been moved to the history by now, in the same transaction.
  const stuck = page.waitForEvent("console", (message) => message.text() === "stuck");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const spin = () => this.count().onsuccess = spin;
      spin();
      console.log("stuck");
      return put.apply(this, values);
    };
  });
  await answer("Keep").tap();
  await stuck;
  await page.close();
  assert.deepEqual(await keptIn(page, rig.site.url), ["Edition one"]);
});

browserTest(
  "when a newer build upgrades storage, this tab lets it, and says to update",
  async (rig) => {
    const { context, own, receive, answer, notice } = await friend(rig);
    await own(edition("first", "Edition one"));
    const newer = await context.newPage();
    await newer.goto(`${rig.site.url}healthz`);
    const names = () =>
      new Promise((resolve) => {
        indexedDB.open("dino-arcade", 1000).onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction("plugins").objectStore("plugins").getAllKeys();
          request.onsuccess = () => resolve(request.result);
        };
      });
    assert.deepEqual(await newer.evaluate(names), ["first"]);

    await receive({ guests: [edition("second", "Edition two")] });
    await answer("Keep").tap();
    await notice.getByText(/update the app/).waitFor();
    assert.deepEqual(await newer.evaluate(names), ["first"]);
  },
);
