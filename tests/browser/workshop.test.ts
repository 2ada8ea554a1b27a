import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { violationsOn } from "./axe.ts";
import { browserTest, keptOffline, type Rig, SCREENS } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { mod, press, reach, write } from "./preview.ts";
import { follow, friend, guest } from "./share.ts";

const workshop = (page: Page) => page.getByRole("dialog", { name: "Workshop" });
const button = (page: Page, name: string | RegExp) => menuOn(page).control("button", name);
const shows = (page: Page, hasText: string) => page.locator(".cm-content", { hasText }).waitFor();
const closed = (page: Page) => workshop(page).waitFor({ state: "detached" });

/** Phones that have the app, and then lose the network. */
async function offline(rig: Rig, count: number) {
  const phones = [];
  while (phones.length < count) phones.push(await friend(rig, { checks: false }));
  for (const { page } of phones) await keptOffline(page);
  await rig.site.stop();
  return phones;
}

/** Waits until the middle of a canvas is magenta, as no built-in picture is. */
async function turnsMagenta(area: Locator): Promise<void> {
  await area.page().waitForFunction((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(
      canvas.width / 2,
      canvas.height / 2,
      1,
      1,
    );
    return data.join() === "255,0,255,255";
  }, await area.elementHandle());
}

const PAINT = 'pen.layer("hud").rect(0, 0, 2000, 2000, "#ff00ff");';

browserTest("a first remix reaches a friend offline in under ten taps", async (rig) => {
  const [{ page, sheet, clipboard }, reader] = await offline(rig, 2);
  let taps = 0;
  const tap = (target: Locator) => (taps++, target.tap());

  await tap(page.getByRole("button", { name: "Menu" }));
  await tap(button(page, "Create"));
  await tap(button(page, /^Double jump/));
  await shows(page, "// Remixed from double-jump.");
  await reach(page, 1);
  await page.locator(".cm-scroller").evaluate((code) => code.scrollTop = code.scrollHeight);
  await tap(page.locator(".cm-line", { hasText: "  draw(game" }));
  await page.keyboard.press("End");
  await page.keyboard.insertText(PAINT);
  await turnsMagenta(page.locator(".live canvas"));
  await tap(button(page, "Share"));
  await tap(sheet.getByRole("button", { name: "Copy link" }));
  await sheet.getByText("Link copied").waitFor();

  await reader.follow(await clipboard());
  await tap(reader.answer("Play"));
  await reader.received.waitFor({ state: "detached" });
  await reader.phase("start");
  await tap(reader.page.locator("main"));
  await reader.phase("running");
  await turnsMagenta(reader.page.locator("main canvas"));
  assert.ok(taps < 10, `${taps} taps`);
});

browserTest(
  "Play keeps a draft's one mix, tuning too, which is on after a restart",
  async (rig) => {
    const { page, phase, open } = await rig.phone({ checks: false });
    const painter = (colour: string) =>
      guest(
        "paint",
        `title: "Paint", requires: [runner], tuning: { size: { default: 1, min: 1, max: 2000, step: 1 } },
      draw(game, { tuning }, pen) { pen.layer("hud").rect(0, 0, tuning.size, tuning.size, "${colour}"); },`,
      ).source;
    async function play() {
      await workshop(page).locator(".workshop-bar").getByRole("button", { name: "Play" }).tap();
      await page.locator("body:not(:has(dialog)) [data-plugins~=paint]").waitFor();
      await phase("start");
    }
    await page.goto(`${rig.site.url}#workshop`);
    await write(page, painter("#00ff00"));
    await press(page, "Tuning");
    await page.getByRole("slider", { name: /^Size/ }).press("End");
    await play();

    await page.locator(".top-bar").getByRole("button", { name: "Edit" }).tap();
    await write(page, painter("#ff00ff"));
    await turnsMagenta(page.locator(".live canvas"));
    await play();
    await page.goto("about:blank");
    await open();
    await turnsMagenta(page.locator("main canvas"));
    await menuOn(page).show("Play");
    assert.equal(await button(page, /Paint/).count(), 1);

    await menuOn(page).show("Create");
    await menuOn(page).control("group", "Remix a plugin you have").getByRole("button").tap();
    await shows(page, "// Remixed from paint");
  },
);

browserTest("Back closes only the top thing, and a visit leaves no dead press", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false });
  const dialogs = (count: number) =>
    page.waitForFunction((count) => document.querySelectorAll("dialog").length === count, count);
  const twice = (target: Locator) => target.evaluate((it) => (it.click(), it.click()));
  await open();
  await menuOn(page).show("Create");
  await twice(button(page, /^Change the runner/));
  await shows(page, "my-mod");
  for (const name of [/^Projects/, "Manual"]) {
    await twice(button(page, name));
    await dialogs(3);
    await page.goBack();
    await dialogs(2);
  }
  await button(page, "Close the Workshop").tap();
  await page.waitForURL(rig.site.url);
  assert.equal(await button(page, /^More for/).count(), 1);

  await button(page, /^My mod/).tap();
  await shows(page, "my-mod");
  await page.reload();
  await shows(page, "my-mod");
  await button(page, "Close the Workshop").tap();
  await page.waitForFunction(() => !location.hash && history.state.depth === 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

browserTest("#workshop reopens the latest draft, even one that never ends", async (rig) => {
  const [phone] = await offline(rig, 1);
  let { page } = phone;
  await follow(page, "#workshop");
  for (const endless of [`for (;;) {}\n${mod()}`, mod("  update() { while (true) {} },")]) {
    await write(page, endless);
    await page.close();
    page = await phone.context.newPage();
    await page.goto(`${rig.site.url}#workshop`);
    await shows(page, endless.replaceAll("\n", ""));
    await page.locator(".problem-bar .error").waitFor();
    await write(page, mod());
    await page.locator(".problem-bar .error").waitFor({ state: "detached" });
    await reach(page, 1);
  }

  await button(page, "Close the Workshop").tap();
  await closed(page);
  await page.waitForURL(rig.site.url);
  await menuOn(page).show("Create");
  await button(page, /^trial/).tap();
  await shows(page, "trial");
  await page.goBack();
  await closed(page);
  await menuOn(page).done();
  await page.touchscreen.tap(270, 500);
  await page.locator('[data-game][data-phase="running"]').waitFor({ state: "attached" });
});

browserTest("the Workshop loads only when opened, and passes axe both ways up", async (rig) => {
  const { page, open } = await rig.phone({ checks: false });
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const fetched = async (mark: string) =>
    (await Promise.all(scripts)).some((code) => code.includes(mark));
  const MARKS = ["cm-content", "Close the Workshop"];
  await open();
  await menuOn(page).show("Create");
  await button(page, /^Double jump/).waitFor();
  for (const mark of MARKS) assert.equal(await fetched(mark), false, mark);
  await button(page, /^Change the runner/).tap();
  await shows(page, "definePlugin");
  await reach(page, 1);
  for (const mark of MARKS) assert.equal(await fetched(mark), true, mark);

  for (const [screen, colorScheme] of [[SCREENS.portrait, "dark"], [SCREENS.landscape, "light"]]) {
    await page.setViewportSize(screen);
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await violationsOn(page, { preload: false }), []);
  }
});
