import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest } from "./harness.ts";
import { saved } from "./menu.ts";
import { example, friend } from "./share.ts";

const playing = (page: Page, name: string) => page.locator(`[data-plugins~="${name}"]`);

browserTest("physics has no switch, and comes and goes with a mod or a link", async (rig) => {
  const { page, menu, receive, leave } = await friend(rig);
  const crates = menu.dialog.locator("label", { hasText: "Smash through" });
  await menu.show("Mods");
  assert.doesNotMatch(await menu.dialog.innerText(), /Physics|Animation/);
  await crates.tap();
  await playing(page, "physics").waitFor();
  assert.deepEqual(await saved(page, "mods"), { crates: true });
  await crates.tap();
  await playing(page, "physics").waitFor({ state: "detached" });
  await menu.done();

  // Physics throws here on the guest's behalf, so it is the guest that must go.
  const { file, source } = example("crates");
  const spoilt = source.replace("const solids", "simulate(game, run.obstacles, { mass: -1 }); $&");
  await receive({ guests: [{ file, source: spoilt }] });
  await leave("Play");
  await playing(page, "physics").waitFor();
  await page.touchscreen.tap(200, 400);
  await page.getByText(/The mass of body \d+ is -1/).first().waitFor();
  await page.getByRole("button", { name: "Play without it" }).tap();
  await playing(page, "physics").waitFor({ state: "detached" });
});
