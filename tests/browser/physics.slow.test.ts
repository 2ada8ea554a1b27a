import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { makeLink } from "../../site/formats/share/mod.ts";
import { browserTest } from "./harness.ts";
import { example, friend, playLink } from "./share.ts";

const playing = (page: Page, name: string) => page.locator(`[data-plugins~="${name}"]`);

browserTest("physics has no switch, and comes and goes with a mod or a link", async (rig) => {
  const { page, menu } = await friend(rig);
  const crates = menu.control("switch", "Crates");
  await menu.showMix("Dino Run");
  await crates.waitFor();
  assert.doesNotMatch(await menu.dialog.innerText(), /Physics|Animation/);
  await crates.tap();
  await playing(page, "physics").waitFor();
  await crates.tap();
  await playing(page, "physics").waitFor({ state: "detached" });
  await menu.done();

  // Physics throws here on the guest's behalf, so it is the guest that must go.
  const { file, source } = example("crates");
  const spoilt = source.replace("const solids", "simulate(game, run.obstacles, { mass: -1 }); $&");
  await playLink(page, makeLink({ guests: [{ file, source: spoilt }] }, ""), "physics");
  await page.touchscreen.tap(200, 400);
  await page.getByText(/The mass of body \d+ is -1/).first().waitFor();
  await page.getByRole("button", { name: "Play without it" }).tap();
  await playing(page, "physics").waitFor({ state: "detached" });
});
