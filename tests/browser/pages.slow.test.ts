import assert from "node:assert/strict";
import { hashedPath } from "../../site/build/app.ts";
import { parsePage } from "../../site/build/manual/parse.ts";
import { MARKUP, OPERATOR, plugin, sampleGallery, VISITOR } from "../site/server/sample-gallery.ts";
import { violationsOn } from "./axe.ts";
import { browserTest, phaseOf } from "./harness.ts";

/** Adds a page to the manual whose picture is inside it, as the build puts one. */
function withPicture(app) {
  const path = hashedPath(app, "docs.json");
  const picture = `data:image/png;base64,${app.get("icons/192.png").toBase64()}`;
  const drawn = parsePage("drawn", "# Drawn\n\n![The icon](icon.png)", () => picture);
  const manual = { ...JSON.parse(new TextDecoder().decode(app.get(path))), drawn };
  return new Map(app).set(path, new TextEncoder().encode(JSON.stringify(manual)));
}

browserTest("the site's pages work with no JavaScript, and pass axe", async ({ site, phone }) => {
  await using sample = await sampleGallery();
  const { app, gallery } = sample;
  const words = { title: "Wombat", description: `${MARKUP}${"W".repeat(80)}`, author: MARKUP };
  const { id } = await sample.add("wombatwombat", [plugin("wombat", words)]);
  site.deploy(withPicture(app), gallery);

  const plain = await phone({ javaScriptEnabled: false, reducedMotion: "reduce" });
  const tap = (role, name) => plain.page.getByRole(role, { name, exact: true }).tap();
  await plain.page.goto(`${site.url}docs/drawn`);
  const drawing = plain.page.getByRole("img", { name: "The icon" });
  assert.equal(await drawing.evaluate((img) => img.naturalWidth), 192);
  await tap("link", "Gallery");
  await plain.page.getByRole("searchbox").fill("womb");
  await tap("button", "Search");
  await tap("link", "Most played");
  await plain.page.waitForURL("**/gallery?q=womb&sort=played");
  await plain.page.locator(".card").tap();
  await plain.page.getByText("Report this plugin").tap();
  await plain.page.getByLabel("What is wrong").fill("It is rude.");
  await tap("button", "Send the report");
  await plain.page.getByRole("heading", { name: "Thank you" }).waitFor();
  const reports = await (await gallery.moderate(OPERATOR, VISITOR)).reports();
  assert.deepEqual(reports.map(({ id, reason }) => [id, reason]), [[id, "It is rude."]]);
  await plain.context.close();

  // axe is a script, so it needs a browser that runs them.
  const { page } = await phone();
  const found: string[] = [];
  const looks = [["light", 320], ["dark", 1200]] as const;
  for (const path of ["about", "docs/sharing", "gallery?q=womb", "nope", `p/${id}`]) {
    await page.goto(site.url + path);
    for (const [colorScheme, width] of looks) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 700 });
      found.push(...(await violationsOn(page)).map((each) => `${path}, ${colorScheme}: ${each}`));
      const widest = await page.evaluate(() => document.documentElement.scrollWidth);
      if (widest > width) found.push(`${path} is ${widest} wide on a screen of ${width}`);
    }
  }
  assert.deepEqual(found, []);

  await page.getByRole("link", { name: "Play", exact: true }).tap();
  const received = page.locator("dialog.received");
  await received.getByText("Wombat").first().waitFor();
  await received.getByRole("button", { name: "Play", exact: true }).tap();
  await received.waitFor({ state: "hidden" });
  await phaseOf(page, "start");
  assert.equal((await gallery.get(id)).plays, 1);
});
