import assert from "node:assert/strict";
import { projectCopy } from "../scratch.ts";
import { serving } from "../site/cli/process.ts";
import { browserTest, keptOffline } from "./harness.ts";

browserTest("--watch displaces an offline copy, and reloads the page on each edit", async (rig) => {
  using project = projectCopy();
  const retitle = (title: string) =>
    project.edit("static/index.html", (html) => html.replace(/<title>[^<]*/, `<title>${title}`));
  const { page, open } = await rig.phone();
  const titled = (title: string) => page.waitForFunction((t) => document.title === t, title);
  await open();
  await keptOffline(page);
  await rig.site.stop();

  retitle("first");
  await using server = await serving(["--watch"], project.path, new URL(rig.site.url).port);
  const listening = page.waitForResponse(/\/live$/);
  await page.reload({ waitUntil: "commit" });
  await listening;
  await titled("first");

  const main = project.read("site/app/main.ts");
  project.write("site/app/main.ts", "const = ;");
  await server.stderr(/Not rebuilt: site\/app\/main\.ts:1:/);
  project.write("site/app/main.ts", main);
  retitle("second");
  await titled("second");
  assert.equal(await server.stop(), 0);
});
