import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { violationsOn } from "./axe.ts";
import { backUp, restore } from "./backups.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";

const sheet = (page: Page) => menuOn(page).dialog;
const button = (page: Page, name: string | RegExp) => menuOn(page).control("button", name);
const code = (page: Page) => page.locator(".cm-content");
const shows = (page: Page, hasText: string) => code(page).filter({ hasText }).waitFor();

async function list(page: Page): Promise<void> {
  await button(page, /^Projects/).tap();
  await page.getByRole("dialog", { name: "Projects" }).waitFor();
}

async function enter(page: Page, url: string): Promise<Page> {
  await page.goto(`${url}#workshop`);
  await code(page).waitFor();
  return page;
}

async function type(page: Page, text: string): Promise<void> {
  await code(page).focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText(text);
  await shows(page, text);
}

async function showHistory(page: Page): Promise<void> {
  await list(page);
  await button(page, /^More/).first().tap();
}

async function passesAxe(page: Page): Promise<void> {
  assert.deepEqual(await violationsOn(page, { within: "dialog:last-of-type", preload: false }), []);
}

browserTest("a draft is remixed, restored, renamed, deleted and brought back", async (rig) => {
  const page = await enter((await rig.phone({ sandbox: false })).page, rig.site.url);
  await list(page);
  await button(page, /^Double jump Jump/).waitFor();
  await passesAxe(page);
  await button(page, /^Double jump Jump/).tap();
  await shows(page, "// Remixed from double-jump.");
  await type(page, "a mistake");

  await showHistory(page);
  await button(page, /^As it began/).tap();
  await passesAxe(page);
  await button(page, /^Restore/).tap();
  await code(page).filter({ hasNotText: "a mistake" }).waitFor();

  await list(page);
  await button(page, /^More/).first().tap();
  await sheet(page).getByLabel("Name").fill("Coins");
  await button(page, "Rename").tap();
  await sheet(page).getByText("“Coins” is taken.").waitFor();
  await sheet(page).getByLabel("Name").fill("Sky Hop!");
  await button(page, "Rename").tap();
  await shows(page, 'name: "sky-hop"');

  await button(page, "More for Sky Hop!").tap();
  await button(page, "Delete").tap();
  await code(page).filter({ hasNotText: "sky-hop" }).waitFor();
  await passesAxe(page);
  await button(page, "Undo").tap();
  await button(page, /^Sky Hop!/).tap();
  await shows(page, 'name: "sky-hop"');

  await list(page);
  await button(page, "More for Sky Hop!").tap();
  await button(page, "Duplicate").tap();
  await shows(page, 'name: "sky-hop-2"');

  await menuOn(page).done();
  await menuOn(page).show("Create");
  await button(page, "More for Sky Hop! 2").tap();
  await button(page, "Delete").tap();
  await sheet(page).getByText("Recently deleted (1)").tap();
  await button(page, "Bring back").tap();
  await button(page, /^Sky Hop! 2/).tap();
  await shows(page, 'name: "sky-hop-2"');
});

browserTest("no text is lost to a second tab, a killed tab or a wipe", async ({ phone, site }) => {
  const { page, context, open } = await phone({ sandbox: false });
  await enter(page, site.url);
  const second = await context.newPage();
  // It is as if frozen in the background, and does not hear of the first tab's edit.
  await second.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation())
  );
  await enter(second, site.url);
  await type(page, "from one");
  // From here the second tab's database never gets a write, as if it were killed too soon.
  await second.evaluate(() => void (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await type(second, "from two");
  await second.close();

  await page.goto("about:blank");
  await open();
  const backup = await backUp(page);
  await page.goto("about:blank");
  const wipe = { origin: new URL(site.url).origin, storageTypes: "all" };
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", wipe);
  await open();
  await restore(page, backup, /^Restored .*1 project/);

  await enter(page, site.url);
  await shows(page, "from two");
  await showHistory(page);
  await button(page, /^From another tab/).tap();
  await sheet(page).locator("del", { hasText: "from one" }).waitFor();
});

browserTest("one of 500 drafts is found by its name", async ({ phone, site }) => {
  const { page, open } = await phone({ sandbox: false });
  await open();
  await page.evaluate(() => {
    for (let at = 0; at < 500; at++) {
      const draft = { id: `d${at}`, name: `mod-${at}`, source: `// Number ${at}.`, editedAt: at };
      const edit = { version: 1, value: { draft, history: [] } };
      localStorage.setItem(`dino-arcade/drafts/d${at}/gone`, JSON.stringify(edit));
    }
  });
  await enter(page, site.url);
  await list(page);
  await button(page, "Show older (497)").waitFor();
  await passesAxe(page);
  await sheet(page).getByLabel("Find a project").fill("Mod 123");
  await button(page, /^mod-123/).tap();
  await shows(page, "Number 123.");
});
