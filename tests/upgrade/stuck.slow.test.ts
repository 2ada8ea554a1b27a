/** The released worker could store another build's page, and then the app never started again. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { readApp } from "../../site/build/folder.ts";
import { anotherBuild } from "../browser/another-build.ts";
import { browserTest, controlsOf, keptOffline } from "../browser/harness.ts";
import { builtApp } from "../built-app.ts";
import { checkOutRelease } from "./checkout.ts";

const released = async () => readApp(join(await checkOutRelease(), "dist/app"));

browserTest("a released app that is stuck on a stale page mends itself", async (rig) => {
  const release = await released();
  const stale = (await anotherBuild(release, "Stale", await checkOutRelease())).get("index.html");
  const headers = { "content-type": "text/html" };
  rig.site.deploy(release);
  rig.site.meddle = (path) => path === "/index.html" ? new Response(stale, { headers }) : null;
  const { page, open } = await rig.phone({ serviceWorkers: "allow" });
  await open();
  await keptOffline(page);
  await page.evaluate(() => localStorage.setItem("mine", "kept"));
  rig.site.meddle = undefined;
  await page.reload();
  await page.getByText("Could not load. Tap to try again").waitFor();

  rig.site.deploy(await builtApp());
  await page.reload();
  await controlsOf(page);
  await keptOffline(page);
  await rig.site.stop();
  await open();
  assert.equal(await page.evaluate(() => localStorage.getItem("mine")), "kept");
});

browserTest("a released app that works is asked before it is updated", async (rig) => {
  rig.site.deploy(await released());
  const { page, open } = await rig.phone({ serviceWorkers: "allow" });
  await open();
  await keptOffline(page);
  rig.site.deploy(await builtApp());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByRole("button", { name: "Update" }).waitFor();
  await open();
  assert.ok(await page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
});
