import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { mod, press, reach, write } from "./preview.ts";
import { friend, guest } from "./share.ts";

const LARGE = "state: () => ({ tiles: new Uint8Array(9e6) }),";

browserTest(
  "a state that is too large is refused, and the player goes on without it",
  async (rig) => {
    const { visit, start, notice, phase, page } = await friend(rig);
    let workers = 0;
    await visit({ guests: [guest("world", LARGE)] });
    page.on("worker", () => workers++);
    await notice.getByText(/"world" failed .* Its state is 9.1 MB, and may be 8 MB/).waitFor();
    await page.locator('[data-phase=start]:not([data-plugins~="world"])').waitFor();
    await start();
    await phase("running");
    assert.ok(workers <= 4, `${workers} workers`);
  },
);

browserTest("the Workshop says that a draft's state is too large", async ({ phone, site }) => {
  const { page } = await phone();
  await page.goto(`${site.url}#workshop`);
  await write(page, mod(LARGE));
  await page.locator(".problem-bar").getByText(/Its state is 9.1 MB, and may be 8 MB/).waitFor();
});

browserTest("the Workshop shows the start of a large list, and rewinds", async (rig) => {
  const { page } = await rig.phone();
  await page.goto(`${rig.site.url}#workshop`);
  await write(page, mod("state: () => ({ tiles: new Uint8Array(512 * 512) }),"));
  await press(page, "State");
  await page.locator(".live summary", { hasText: "tiles [262144]" }).tap();
  await page.getByText(/and 262,?094 more/).waitFor();
  await reach(page, 6);
  await press(page, "Let me play");
  await page.getByRole("slider", { name: "Rewind" }).fill("0");
  await page.locator(".live-state").getByText("tick 0", { exact: true }).waitFor();
});
