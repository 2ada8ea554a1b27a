import assert from "node:assert/strict";
import { violationsOn } from "./axe.ts";
import { browserTest } from "./harness.ts";

const PLUGIN = `import { definePlugin, defineSprite } from "dino";
const dot = defineSprite({
  palette: { k: "ink", o: "accent" },
  pixels: \`
    oooo
    o..o\`,
});
export default definePlugin({ name: "dot", title: "A “dot”" });`;

async function editorOn(rig, options) {
  const { page } = await rig.phone(options);
  await page.goto(new URL("#workshop", rig.site.url).href);
  const code = page.getByRole("textbox", { name: "Code" });
  const line = (hasText) => code.locator(".cm-line", { hasText });
  return {
    page,
    code,
    line,
    press: (name) => page.getByRole("button", { name, exact: true }).tap(),
    text: async () => (await code.locator(".cm-line").allTextContents()).join("\n"),
    hasFocus: () => code.evaluate((element) => element.matches(":focus")),
    async write(text) {
      await code.focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async audit(selector) {
      assert.deepEqual(await violationsOn(page, { within: selector, preload: false }), []);
    },
  };
}

browserTest("on line 60 of a small phone, keys type and the caret shows", async (rig) => {
  const { page, line, press, write, hasFocus } = await editorOn(rig, {
    viewport: { width: 360, height: 640 },
    sandbox: false,
  });
  await write("//\n".repeat(59) + "last");
  await page.setViewportSize({ width: 360, height: 340 });
  await page.waitForFunction(() => {
    const root = document.querySelector(".code-editor").shadowRoot;
    const bottom = (selector) => root.querySelector(selector).getBoundingClientRect().bottom;
    return bottom(".cm-activeLine") <= bottom(".cm-scroller") && bottom(".key-row") <= 340;
  });
  for (const key of ["(", "{", "Caret right", "Caret right", ";"]) await press(key);
  assert.equal(await line("last").textContent(), "last({});");
  await press("Undo");
  assert.equal(await line("last").textContent(), "last({})");
  assert.ok(await hasFocus());

  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  assert.ok(await hasFocus());
  await page.keyboard.press("Tab");
  assert.ok(!await hasFocus());
  assert.ok(await page.locator("dialog.workshop").isVisible());
});

browserTest("a problem shows under its line, and one tap fixes curly quotes", async (rig) => {
  const { page, code, press, text, write, audit } = await editorOn(rig);
  await write(PLUGIN.replace('name: "dot"', "name: “dot”").replace('"ink"', "“ink”"));
  await code.locator(".has-error:has-text('palette') + .line-note:has-text('curly')").waitFor();
  await audit(".code-editor");
  await page.getByRole("button", { name: "Fix all" }).first().tap();
  assert.equal(await text(), PLUGIN);

  await write(`throw new Error("Oh <b>no</b>");\n${PLUGIN}`);
  const note = code.locator(".has-error:has-text('throw') + .line-note:has-text('Oh <b>no</b>')");
  await note.waitFor();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  assert.equal(await note.count(), 1);
  await press("Undo");
  assert.equal(await note.count(), 1);
});
