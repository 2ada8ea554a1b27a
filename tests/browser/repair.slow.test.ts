/** Hosts that serve the wrong file, and caches that lose one. */

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { hashedPath } from "../../site/build/app.ts";
import { builtApp } from "../built-app.ts";
import { anotherBuild } from "./another-build.ts";
import { browserTest, controlsOf, keptOffline, type Rig } from "./harness.ts";
import { menuOn } from "./menu.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const retry = (page: Page) => button(page, "Could not load. Tap to try again");
const reconnect = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));
const titled = (page: Page, title: string) =>
  page.waitForFunction((title) => document.title === title, title);

async function installed(rig: Rig) {
  const phone = await rig.phone({ serviceWorkers: "allow" });
  await phone.open();
  await keptOffline(phone.page);
  await phone.page.evaluate(() => localStorage.setItem("mine", "kept"));
  return phone;
}

/** Puts `text` in place of each stored file whose address matches, or with no text deletes it. */
function spoil(page: Page, pattern: RegExp, text?: string) {
  return page.evaluate(async ([pattern, text]) => {
    const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
    const keys = (await cache.keys()).filter(({ url }) => pattern.test(url));
    for (const key of keys) await (text ? cache.put(key, new Response(text)) : cache.delete(key));
    return keys.map(({ url }) => url);
  }, [pattern, text]);
}

browserTest("an update with any wrong file waits until the host is repaired", async (rig) => {
  const [app, { page, open }] = [await builtApp(), await installed(rig)];
  const next = await anotherBuild(app, "B");
  const title = await page.title();
  await spoil(page, /manifest|192\.png/);
  rig.site.deploy(next);

  const wrong = [
    ["index.html", app.get("index.html")],
    ["index.html", next.get("index.html").slice(0, -100)],
    ["manifest.webmanifest", "{}"],
    ["icons/192.png", "not a picture"],
    [hashedPath(next, "start.js"), "export {}"],
  ];
  for (const [file, body] of wrong) {
    // Under the true ETag, so that the browser's own cache would go on giving it.
    rig.site.meddle = (path, { headers }) => {
      if (path !== `/${file}`) return;
      return new Response(body, { headers: { etag: headers.get("etag") } });
    };
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.onstatechange = changed);
      return installing.state;
    });
    assert.equal(state, "redundant", file);
  }
  await open();
  assert.equal(await page.title(), title);

  const added = `${new TextDecoder().decode(next.get("index.html"))}<!-- Added by the host -->`;
  rig.site.meddle = undefined;
  rig.site.deploy(new Map(next).set("index.html", new TextEncoder().encode(added)));
  await page.waitForFunction(
    () => {
      dispatchEvent(new Event("online"));
      return document.querySelector(".menu-bar").textContent.includes("Update");
    },
    undefined,
    { polling: 500 },
  );
  await rig.site.stop();
  await button(page, "Update").tap();
  await titled(page, "B");
  await controlsOf(page);
});

browserTest(
  "lost and damaged files are fetched again, whether or not they are used",
  async (rig) => {
    const { page, open } = await installed(rig);
    const lost = await spoil(page, /\.css$|\.wasm$/);
    await spoil(page, /index\.html|\/start-/, "damaged");
    await open();
    assert.ok(lost.length > 1);
    await page.evaluate(async (urls) => {
      for (const url of urls) {
        while (!await caches.match(url)) await new Promise((later) => setTimeout(later, 50));
      }
    }, lost);
    await rig.site.stop();
    await open();
    await menuOn(page).show("Settings");
  },
);

browserTest("an app that cannot start takes the newest build, and keeps its data", async (rig) => {
  const { page } = await installed(rig);
  await spoil(page, /\.css$/);
  await spoil(page, /\/start-/);
  rig.site.meddle = () => new Response(null, { status: 503 });
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  await page.reload();
  await retry(page).waitFor();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().catch(() => {}));
  assert.equal(loads, 1, "nothing has changed, so a reload would not help");

  rig.site.deploy(await anotherBuild(await builtApp(), "B"));
  rig.site.meddle = undefined;
  await reconnect(page);
  await titled(page, "B");
  await controlsOf(page);
  assert.equal(await page.evaluate(() => localStorage.getItem("mine")), "kept");
});

browserTest("a host with endless new builds that never start gets three reloads", async (rig) => {
  const broken = new Map(await builtApp());
  broken.set(hashedPath(broken, "start.js"), new TextEncoder().encode("export {}"));
  const app = await anotherBuild(broken, "B");
  rig.site.deploy(app);
  const worker = new TextDecoder().decode(app.get("sw.js"));
  const headers = { "content-type": "text/javascript" };
  rig.site.meddle = (path) =>
    path === "/sw.js" ? new Response(`${worker}//${crypto.randomUUID()}`, { headers }) : null;

  const { page } = await rig.phone({ serviceWorkers: "allow" });
  await page.goto(rig.site.url);
  await page.waitForFunction(() =>
    sessionStorage.getItem("dino-repair-reloads") === "3" &&
    document.querySelector(".prompt").textContent.startsWith("Could not load") &&
    navigator.serviceWorker.oncontrollerchange === null
  );
});
