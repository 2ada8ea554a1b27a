import assert from "node:assert/strict";
import {
  FIRST_FRAME_BYTES,
  gzipped,
  OFFLINE_BYTES,
  offlineFiles,
  typeCheckerFiles,
} from "../budgets.ts";
import { builtApp } from "../built-app.ts";
import { browserTest, keptOffline } from "./harness.ts";

browserTest("the first frame needs only the page, which is within its budget", async (rig) => {
  const app = await builtApp();
  const { page, phase } = await rig.phone();
  // Every other request is left unanswered, so whatever the first frame needs is in the page.
  await page.route((url) => url.href !== rig.site.url, () => {});
  await page.goto(rig.site.url, { waitUntil: "commit" });
  await phase("start");
  const bytes = gzipped(app, ["index.html"]);
  assert.ok(bytes <= FIRST_FRAME_BYTES, `${bytes} bytes load before the first frame`);
});

browserTest("all that works offline is kept offline, within its budget", async (rig) => {
  const app = await builtApp();
  const { page, open } = await rig.phone();
  await open();
  await keptOffline(page);
  const kept = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname.slice(1));
  });
  kept.push("sw.js");
  const wanted = offlineFiles(app);
  assert.deepEqual(kept.sort(), [...wanted, ...typeCheckerFiles(app)].sort());
  const bytes = gzipped(app, wanted);
  assert.ok(bytes <= OFFLINE_BYTES, `${bytes} bytes are kept offline`);
});
