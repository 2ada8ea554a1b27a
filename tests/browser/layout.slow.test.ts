import assert from "node:assert/strict";
import { makeLink } from "../../site/formats/mod.ts";
import { pseudo } from "../site/languages/pseudo.ts";
import { browserTest } from "./harness.ts";
import { layoutFaultsOn } from "./layout.ts";
import { menuOn } from "./menu.ts";
import { follow } from "./share.ts";
import { tour } from "./tour.ts";

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const UPRIGHT = { ...NO_NOTCH, top: 47, bottom: 34 };
const SIDEWAYS = { top: 0, right: 47, bottom: 21, left: 47 };

/** The last is the one that the tour goes on in. */
const DISPLAYS = [
  { width: 320, height: 568, insets: NO_NOTCH, text: 100 },
  { width: 320, height: 568, insets: NO_NOTCH, text: 200 },
  { width: 568, height: 320, insets: NO_NOTCH, text: 100 },
  { width: 844, height: 390, insets: SIDEWAYS, text: 100 },
  { width: 844, height: 390, insets: SIDEWAYS, text: 200 },
  { width: 1280, height: 800, insets: NO_NOTCH, text: 100 },
  { width: 390, height: 844, insets: UPRIGHT, text: 200 },
  { width: 390, height: 844, insets: NO_NOTCH, text: 100 },
];

browserTest("in a long language, no control is cut off or covered on any display", async (rig) => {
  const found = [];
  let devtools;
  await tour(rig, { language: "pseudo" }, async (screen, page) => {
    devtools ??= await page.context().newCDPSession(page);
    for (const { width, height, insets, text } of DISPLAYS) {
      await page.setViewportSize({ width, height });
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.evaluate((text) => document.documentElement.style.fontSize = `${text}%`, text);
      for (const fault of await layoutFaultsOn(page, insets)) {
        found.push(`${screen}, ${width}×${height} at ${text}%: ${fault}`);
      }
    }
  }, pseudo);
  assert.deepEqual(found, []);
});

browserTest("any corner opens a card, and a mix's part comes into view", async (rig) => {
  const { page, open } = await rig.phone({ orientation: "landscape", sandbox: false });
  const { control, dialog, show } = menuOn(page);
  await open();
  for (const [tab, title] of [["Discover", "Shield"], ["Play", "Dino Run"]]) {
    await show(tab);
    const card = dialog.locator(".card", { has: page.getByRole("button", { name: title }) });
    const { width, height } = await card.boundingBox();
    for (const [x, y] of [[8, 8], [width - 14, height - 14]]) {
      await card.tap({ position: { x, y } });
      await page.locator("dialog").nth(1).getByRole("heading", { name: title }).first().waitFor();
      await page.evaluate(() => history.back());
      await page.locator("dialog").nth(1).waitFor({ state: "detached" });
    }
  }

  await control("button", "Dino Run").tap();
  await control("button", "Tuning").tap();
  const first = await control("button", "Reset all").boundingBox();
  assert.ok(first.y + first.height <= (await dialog.locator(".frame-foot").boundingBox()).y);
});

browserTest("the news that one mix was kept does not show under the next", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false });
  const { control } = menuOn(page);
  const send = (mod) => follow(page, makeLink({ guests: [], builtIn: ["runner", mod] }, ""));
  await open();
  await send("coins");
  await control("button", "Keep").tap();
  await page.getByText("Kept. Find it").waitFor();
  await send("shield");
  await control("heading", "Shield").waitFor();
  assert.equal(await page.getByText("Kept. Find it").count(), 0);
});

browserTest(
  "the layout check sees a control that is cut off, and one that is covered",
  async (rig) => {
    const { page, open } = await rig.phone();
    await open();
    assert.deepEqual(await layoutFaultsOn(page, NO_NOTCH), []);
    await page.getByRole("button", { name: "Menu" }).evaluate(({ style }) =>
      style.translate = "40px -30px"
    );
    const faults = (await layoutFaultsOn(page, NO_NOTCH)).join("\n");
    assert.match(faults, /"Menu" is cut off/);
    assert.match(faults, /lies on "Menu"/);
  },
);
