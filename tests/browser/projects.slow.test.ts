import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { violationsOn } from "./axe.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { mod, reach, write } from "./preview.ts";

const button = (page: Page, name: string | RegExp) =>
  menuOn(page).dialog.getByRole("button", { name, exact: true });
const shows = (page: Page, hasText: string) => page.locator(".cm-content", { hasText }).waitFor();

async function name(page: Page, text: string): Promise<void> {
  await menuOn(page).dialog.getByLabel("Name").fill(text);
  await page.keyboard.press("Enter");
}

browserTest(
  "a project's files are added, mended, renamed and deleted, in two tabs",
  async (rig) => {
    const { page, context } = await rig.phone({ checks: false });
    await page.goto(`${rig.site.url}#workshop`);
    await write(page, `import { SIZE } from "./sizes.ts";\n${mod("  revision: SIZE,")}`);
    await page.locator(".problem-bar .error").waitFor();
    await page.locator(".file-bar").getByRole("button", { name: "Add" }).tap();
    await button(page, "File").tap();
    await name(page, "Sizes");
    await shows(page, "Your other files");
    await write(page, "export const SIZE = 1;\nmissing();");

    await button(page, "trial.ts").tap();
    await button(page, /^sizes\.ts, line 2: /).tap();
    await page.locator(".cm-activeLine .cm-lintRange", { hasText: "missing" }).waitFor();
    assert.deepEqual(await violationsOn(page, { preload: false }), []);

    // Each file has an undo history of its own, which goes with it to its new name.
    await button(page, "More for sizes.ts").tap();
    await name(page, "numbers");
    await button(page, "trial.ts").tap();
    await shows(page, '"./numbers.ts"');
    await button(page, "numbers.ts").tap();
    await page.locator(".cm-content").press("ControlOrMeta+z");
    await shows(page, "Your other files");
    await write(page, "export const SIZE = 1;");
    await page.locator(".problem-bar .error").waitFor({ state: "detached" });
    await reach(page, 1);

    const second = await context.newPage();
    await second.goto(`${rig.site.url}#workshop`);
    await button(second, "numbers.ts").tap();
    // Long enough that replacing it, further on, counts as a large change.
    await write(second, `export const SIZE = 2; // ${"Twice the size. ".repeat(6)}`);
    await shows(page, "SIZE = 2");
    await button(page, "More for numbers.ts").tap();
    await button(page, "Delete").tap();
    await button(second, "numbers.ts").waitFor({ state: "detached" });
    await second.close();
    await page.locator(".notice").getByRole("button", { name: "Undo" }).tap();
    await button(page, "numbers.ts").tap();
    await shows(page, "SIZE = 2");

    // A broken project shows nothing of the one before it.
    await write(page, "const = ;");
    await page.getByText("Showing the last version that worked.").waitFor();
    await button(page, /^Projects/).tap();
    // The open file's tab has such a button too, and the list takes a moment to load.
    const projects = page.getByRole("dialog", { name: "Projects" });
    await projects.getByRole("button", { name: /^More for/ }).tap();
    await button(page, /^Before a large change/).first().tap();
    await page.locator(".diff del", { hasText: "SIZE = 2" }).waitFor();
    await page.locator(".diff ins", { hasText: "const = ;" }).waitFor();
    await button(page, "Duplicate").tap();
    await page.getByText("Fix the error to see it run.").waitFor();
  },
);
