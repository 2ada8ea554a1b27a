import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { buildApp } from "../../site/build/mod.ts";
import { compilerFile } from "../budgets.ts";
import { projectCopy } from "../scratch.ts";
import { browserTest, controlsOf, keptOffline, phaseOf } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { reach } from "./preview.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const returnTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** The app with its page, a lazy script, a lazy style sheet and our part of the type checker changed. */
async function release(name: string) {
  using project = projectCopy();
  project.edit("static/index.html", (html) => html.replace(/<title>[^<]*/, `<title>${name}`));
  project.edit("site/app/offline/advice.tsx", (code) => code.replace("Got it", `Got ${name}`));
  project.edit("static/screens/advice.css", (css) => `${css}.advice { --release: ${name}; }`);
  const worker = "site/app/screens/workshop/language/worker/main.ts";
  project.edit(worker, (code) => `${code}console.debug("${name}");`);
  return await buildApp(project.path);
}

let built: ReturnType<typeof release> | undefined;
const releaseB = () => built ??= release("B");

browserTest(
  "one visit is enough to play offline, at any query, and it says so once",
  async ({ site, phone }) => {
    const { page, open, phase } = await phone({ serviceWorkers: "allow" });
    await open();
    const news = page.getByText("Ready to play offline.");
    await news.waitFor();
    await keptOffline(page);
    assert.equal(await button(page, "Update").count(), 0);
    await site.stop();

    await open();
    await menuOn(page).show("Settings");
    await page.getByText("Ready offline").waitFor();
    assert.equal(await news.count(), 0);
    for (const address of ["index.html", "?seed=7&from=chat"]) await open(address);
    await page.keyboard.press("Space");
    await phase("running");
  },
);

browserTest("the server's own routes are never answered with the game", async ({ site, phone }) => {
  const { page, open } = await phone();
  await open();
  await keptOffline(page);
  for (const path of ["docs", "docs/hosting", "gallery", "p/abc", "healthz", "api/plugins"]) {
    const response = await page.goto(site.url + path);
    assert.equal(response!.fromServiceWorker(), false, path);
  }
});

browserTest("served only at /games/dino/, it stays there and works offline", async (rig) => {
  const { context, page, open } = await rig.phone();
  await open();
  await keptOffline(page);
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  const devtools = await context.newCDPSession(page);
  const { manifest } = await devtools.send("Page.getAppManifest");
  const { url, missing } = rig.site;
  assert.deepEqual([scope, manifest.scope, manifest.startUrl], [url, url, url]);
  assert.deepEqual(missing, []);

  await rig.site.stop();
  await open("?seed=3");
  await button(page, "Install").tap();
  await page.getByRole("dialog").waitFor();
}, "/games/dino/");

browserTest("an update is offered, and one tap gives all of it offline", async (rig) => {
  const { page, open } = await rig.phone();
  await open();
  await keptOffline(page);
  const title = await page.title();

  rig.site.deploy(await releaseB());
  const fetched = [];
  rig.site.meddle = (path) => void fetched.push(path);
  await returnTo(page);
  await button(page, "Update").waitFor();
  await rig.site.stop();
  const wasFetched = (name) => fetched.some((path) => path.startsWith(`/assets/${name}-`));
  assert.deepEqual(["type-checker", "typescript"].map(wasFetched), [true, false]);

  await open();
  assert.equal(await page.title(), title, "a reload must not force the update");
  await button(page, "Update").tap();
  await page.waitForFunction(() => document.title === "B");
  await button(page, "Install").tap();
  await button(page, "Got B").waitFor();
  assert.equal(await button(page, "Update").count(), 0);
  const compiler = compilerFile(await releaseB());
  assert.ok(await page.evaluate(async (path) => (await fetch(path)).ok, compiler));
});

browserTest("another tab keeps its run and its lazy code through an update", async (rig) => {
  const next = await releaseB();
  const { context, page, open, phase } = await rig.phone();
  await open();
  await keptOffline(page);
  await page.keyboard.press("Space");
  await phase("running");
  await page.keyboard.press("p");
  await phase("paused");

  const other = await context.newPage();
  await other.goto(rig.site.url);
  await button(other, "Install").waitFor();
  rig.site.deploy(next);
  await returnTo(other);
  await button(other, "Update").tap();
  await other.waitForFunction(() => document.title === "B");
  await keptOffline(other);
  await rig.site.stop();

  await page.bringToFront();
  await button(page, "Install").tap();
  await button(page, "Got it").tap();
  await phase("paused");
  await button(page, "Update").tap();
  await page.waitForFunction(() => document.title === "B");
  await phaseOf(page, "start");
});

/** Lets this many of the app's files through, and only half of each after that. */
function dropAfter(files: number) {
  return async (path: string, response: Response) => {
    if (!path.includes("/assets/") || files-- > 0) return;
    const bytes = await response.bytes();
    const body = new ReadableStream({
      start: (stream) => stream.enqueue(bytes.subarray(0, bytes.length / 2)),
      pull: (stream) => stream.error(new Error("The network has gone, as this test meant it to.")),
    });
    return new Response(body, response);
  };
}

const reconnect = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));

browserTest("a first visit that loses the network plays, and saves itself later", async (rig) => {
  const { page, open, phase } = await rig.phone();
  await open();
  await button(page, "Install").waitFor();
  rig.site.meddle = dropAfter(12);
  await page.evaluate(() => dispatchEvent(new Event("offlinecopywanted")));
  const failure = page.getByText("The offline copy could not be saved.");
  await failure.waitFor();
  await page.keyboard.press("Space");
  await phase("running");

  rig.site.meddle = undefined;
  await reconnect(page);
  await keptOffline(page);
  await phase("over");
  await page.getByText("Ready to play offline.").waitFor();
  assert.equal(await failure.count(), 0);
  await rig.site.stop();
  // A change of fragment alone would keep the page.
  await open("?seed=1#workshop");
  await reach(page, 1);
});

browserTest("with only its page fetched, the app says so, and one tap mends it", async (rig) => {
  const { page, phase } = await rig.phone();
  rig.site.meddle = (path) =>
    path.includes("/assets/") ? new Response(null, { status: 503 }) : null;
  await page.goto(rig.site.url);
  await phase("start");
  const retry = button(page, "Could not load. Tap to try again");
  await retry.waitFor();
  rig.site.meddle = undefined;
  await retry.tap();
  await controlsOf(page);
});

browserTest("an update that is cut short, or given a wrong file, changes nothing", async (rig) => {
  const next = await releaseB();
  const { page, open } = await rig.phone();
  await open();
  await keptOffline(page);
  const title = await page.title();
  rig.site.deploy(next);
  const headers = { "content-type": "text/html", "cache-control": "max-age=9999, immutable" };
  const fallback = (path: string) =>
    path.includes("/assets/") ? new Response("<p>", { headers }) : null;

  for (const meddle of [dropAfter(1), fallback]) {
    rig.site.meddle = meddle;
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.onstatechange = changed);
      return installing.state;
    });
    assert.equal(state, "redundant");
    await open();
    assert.equal(await page.title(), title);
    assert.equal(await button(page, "Update").count(), 0);
  }

  rig.site.meddle = undefined;
  await reconnect(page);
  await button(page, "Update").waitFor();
  await rig.site.stop();
  await button(page, "Update").tap();
  await page.waitForFunction(() => document.title === "B");
  await button(page, "Install").tap();
  await button(page, "Got B").waitFor();
});
