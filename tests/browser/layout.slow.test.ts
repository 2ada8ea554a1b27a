import assert from "node:assert/strict";
import { pseudo } from "../site/languages/pseudo.ts";
import { browserTest } from "./harness.ts";
import { layoutFaultsOn } from "./layout.ts";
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
