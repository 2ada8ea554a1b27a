import assert from "node:assert/strict";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn } from "./menu.ts";

browserTest("a Chinese phone is in Chinese, and turns to Spanish with no network", async (rig) => {
  const { page, open } = await rig.phone({ locale: "zh-CN", sandbox: false });
  const { control, dialog, pick } = menuOn(page);
  const shown = (text: string) => page.getByText(text, { exact: true }).first().waitFor();
  const fetched = [];
  page.on("request", (request) => fetched.push(...request.url().match(/language-[a-z]+/) ?? []));

  await open();
  await page.getByRole("heading", { name: "恐龙快跑" }).waitFor();
  await shown("点按开始");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  assert.deepEqual(fetched, ["language-zh"]);

  await keptOffline(page);
  await rig.site.stop();
  await page.getByRole("button", { name: "菜单", exact: true }).tap();
  await control("button", "设置").tap();
  await pick("Español");
  await dialog.getByText("Las traducciones son automáticas").waitFor();
  await control("button", "Cerrar").tap();
  await shown("Toca para empezar");

  await open("?game=pong");
  await shown("Toca para empezar");
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await page.getByRole("button", { name: "Cambiar", exact: true }).tap();
  await shown("Que no caiga el huevo. Tienes tres vidas.");
});

browserTest(
  "a language that will not load leaves English, and comes with the network",
  async (rig) => {
    const { page, open } = await rig.phone({ locale: "es-MX", sandbox: false });
    rig.site.meddle = (path) =>
      path.includes("language-") ? new Response("", { status: 503 }) : undefined;
    await open();
    const notice = page.getByText("Could not load Español");
    await notice.waitFor();
    await page.getByText("Tap to start").waitFor();

    rig.site.meddle = undefined;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("Toca para empezar").waitFor();
    await notice.waitFor({ state: "detached" });
  },
);
