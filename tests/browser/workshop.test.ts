import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { violationsOn } from "./axe.ts";
import { browserTest, keptOffline, type Rig, SCREENS } from "./harness.ts";
import { mod, reach, write } from "./preview.ts";
import { friend, guest } from "./share.ts";

const workshop = (page: Page) => page.getByRole("dialog", { name: "Workshop" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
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

  await tap(button(page, "Workshop"));
  await shows(page, "// Remixed from double-jump.");
  await reach(page, 1);
  await page.locator(".cm-scroller").evaluate((code) => code.scrollTop = code.scrollHeight);
  await tap(page.locator(".cm-line", { hasText: "  draw(game" }));
  await page.keyboard.press("End");
  await page.keyboard.insertText(PAINT);
  await turnsMagenta(page.locator(".live canvas"));
  await tap(button(page, "Share"));
  await tap(sheet.getByRole("button", { name: "Copy link" }));
  await sheet.getByText("Link copied.").waitFor();

  await reader.follow(await clipboard());
  await tap(reader.answer("Play"));
  await reader.received.waitFor({ state: "detached" });
  await reader.phase("start");
  await tap(reader.page.locator("main"));
  await reader.phase("running");
  await turnsMagenta(reader.page.locator("canvas"));
  assert.ok(taps < 10, `${taps} taps`);
});

browserTest("Use plays a draft and keeps it under Mods, where Remix copies it", async (rig) => {
  const [{ page, menu, tools, phase }] = await offline(rig, 1);
  await button(page, "Workshop").tap();
  await write(
    page,
    guest("paint", `title: "Paint", requires: [runner], draw(g, s, pen) { ${PAINT} },`).source,
  );
  await button(page, "Use").tap();
  await closed(page);
  await phase("start");
  await turnsMagenta(page.locator("canvas"));

  await tools("Paint");
  await menu.control("button", "Remix").tap();
  await shows(page, "// Remixed from paint");
  await shows(page, PAINT);
  await page.goBack();
  await closed(page);
});

browserTest("#workshop reopens the latest draft, even one that never ends", async (rig) => {
  const [phone] = await offline(rig, 1);
  let { page } = phone;
  await button(page, "Workshop").tap();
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
  assert.equal(page.url(), rig.site.url);
  await button(page, "Workshop").tap();
  await shows(page, "trial");
  await page.goBack();
  await closed(page);
  await page.touchscreen.tap(270, 500);
  await page.locator('[data-game][data-phase="running"]').waitFor({ state: "attached" });
});

browserTest("the Workshop loads only when opened, and passes axe both ways up", async (rig) => {
  const { page, open } = await rig.phone({ serviceWorkers: "block", checks: false });
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const fetched = async (mark: string) =>
    (await Promise.all(scripts)).some((code) => code.includes(mark));
  const MARKS = ["cm-content", "Close the Workshop"];
  await open();
  for (const mark of MARKS) assert.equal(await fetched(mark), false, mark);
  await button(page, "Workshop").tap();
  await shows(page, "definePlugin");
  await reach(page, 1);
  for (const mark of MARKS) assert.equal(await fetched(mark), true, mark);

  for (const [screen, colorScheme] of [[SCREENS.portrait, "dark"], [SCREENS.landscape, "light"]]) {
    await page.setViewportSize(screen);
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await violationsOn(page, { preload: false }), []);
  }
});
