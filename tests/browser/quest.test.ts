import { browserTest, keptOffline } from "./harness.ts";
import { menuOn } from "./menu.ts";

browserTest("Dino Quest plays by touch with no network, and the app reopens on it", async (rig) => {
  const { page, open } = await rig.phone({ sandbox: false });
  const menu = menuOn(page);
  const phase = (name: string) => page.locator(`main.ready[data-phase=${name}]`).waitFor();
  const startCard = page.getByRole("heading", { name: /^Dino Quest$/i });
  await open();
  await keptOffline(page);
  await rig.site.stop();

  await menu.showMix("Dino Quest");
  await menu.play();
  await startCard.waitFor();
  await page.touchscreen.tap(300, 500);
  await phase("over");

  await open();
  await startCard.waitFor();
  await menu.show("Play");
  await page.locator(".mix-card.featured").getByText(/^Best \d+$/).waitFor();
  await page.locator(".mix-card", { hasText: "Dino Run" }).getByText("No score yet").waitFor();
});
