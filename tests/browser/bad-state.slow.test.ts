import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { mod, write } from "./preview.ts";
import { friend, guest } from "./share.ts";

const LARGE = "state: () => ({ tiles: new Uint8Array(9e6) }),";

browserTest("a state that is too large ends its run once, and the player goes on", async (rig) => {
  const { visit, start, notice, phase, page } = await friend(rig);
  let workers = 0;
  await visit({ guests: [guest("world", LARGE)] });
  page.on("worker", () => workers++);
  await notice.getByText(/"world" failed .* Its state is 9.1 MB, and may be 8 MB/).waitFor();
  await notice.getByRole("button", { name: "Play without it" }).tap();
  await page.locator('[data-phase=start]:not([data-plugins~="world"])').waitFor();
  await start();
  await phase("running");
  assert.ok(workers <= 4, `${workers} workers`);
});

browserTest("the Workshop says that a draft's state is too large", async ({ phone, site }) => {
  const { page } = await phone();
  await page.goto(`${site.url}#workshop`);
  await write(page, mod(LARGE));
  await page.locator(".problem-bar").getByText(/Its state is 9.1 MB, and may be 8 MB/).waitFor();
});
