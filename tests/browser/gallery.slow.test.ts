import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { idOf } from "../../site/server/gallery/content-id.ts";
import { openGallery } from "../../site/server/gallery/mod.ts";
import { openStore } from "../../site/server/gallery/store/mod.ts";
import { builtApp } from "../built-app.ts";
import { scratch } from "../scratch.ts";
import { browserTest, controlsOf, keptOffline, type Rig } from "./harness.ts";
import { write } from "./preview.ts";
import { follow, friend, guest } from "./share.ts";

const DESCRIPTION = "<b>Magenta</b> & more.";
const PICTURE = Deno.readFileSync(new URL("../../static/screenshots/wide.png", import.meta.url));
const paint = (top = "") =>
  guest(
    "paint",
    `description: "${DESCRIPTION}", requires: [runner],
  draw(g, s, pen) { pen.layer("hud").rect(0, 0, 2000, 2000, "#ff00ff"); },`,
    top,
  );

const sheet = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
const tap = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).tap();

async function withGallery({ site }: Rig) {
  const folder = scratch();
  const app = await builtApp();
  const gallery = openGallery({ app, dataDir: folder.path, rateFactor: 100 });
  site.deploy(app, gallery);
  return {
    get: (link: string) => gallery.get(link.split("/").at(-1)),
    /** Lists a `paint` without checking it, which costs seconds. */
    async stock(guest, replaces?: string) {
      const parcel = { guests: [guest] };
      const id = idOf(parcel);
      const store = openStore({ dataDir: folder.path });
      const words = { name: "paint", title: "paint", description: DESCRIPTION, author: "" };
      const rest = {
        game: "runner",
        thumbnail: PICTURE,
        publishedAt: Date.now(),
        secretHash: null,
        replaces,
      };
      await store.add({ id, parcel, ...words, ...rest }).finally(() => store.close());
      return { id, link: `${site.url}p/${id}` };
    },
    async [Symbol.asyncDispose]() {
      await gallery.close();
      folder[Symbol.dispose]();
    },
  };
}

async function askToPublish(page: Page): Promise<Locator> {
  await tap(sheet(page, "Workshop"), "Share");
  await tap(page, "Publish to the gallery…");
  await sheet(page, "Publish").waitFor();
  return sheet(page, "Publish");
}

/** From the Publish sheet, and back to it. */
async function publish(page: Page): Promise<string> {
  await tap(sheet(page, "Publish"), "Publish");
  const shown = sheet(page, /^Share/);
  await shown.getByRole("img", { name: "QR code of the link" }).waitFor();
  const link = await shown.getByLabel("Link", { exact: true }).inputValue();
  await tap(shown, "Close");
  return link;
}

function turnsMagenta(page: Page) {
  return page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(
      canvas.width / 2,
      canvas.height / 2,
      1,
      1,
    );
    return data.join() === "255,0,255,255";
  });
}

browserTest("what one phone publishes, another finds, installs and plays offline", async (rig) => {
  await using gallery = await withGallery(rig);
  const { page } = await friend(rig, { checks: false });
  await follow(page, "#workshop");
  await write(
    page,
    guest("paint", 'requires: [runner], init() { throw new Error("No brush"); },').source,
  );
  const publishing = await askToPublish(page);
  await tap(sheet(page, "Publish"), "Publish");
  await publishing.getByText("No brush").waitFor();
  await tap(publishing, "Close");

  // The gallery takes it, but its answer is lost. The secret must already be on the device.
  await write(page, paint().source);
  await askToPublish(page);
  const placeShown = Promise.withResolvers<void>();
  await page.route("**/queue", (route) => route.fulfill({ json: { place: 12 } }));
  await page.route("**/plugins", async (route) => {
    await Promise.all([route.fetch(), placeShown.promise]);
    await route.abort();
  }, { times: 1 });
  await tap(sheet(page, "Publish"), "Publish");
  await publishing.getByText("Number 12 in the queue").waitFor();
  placeShown.resolve();
  await publishing.getByText("did not answer").waitFor();
  await page.unroute("**/queue");
  await page.reload();
  await askToPublish(page);
  const first = await publish(page);
  assert.ok(first.startsWith(`${rig.site.url}p/`), first);
  await publishing.getByText("Published by you (1)").waitFor();
  await tap(publishing, "Close");

  await write(page, paint("// Better.").source);
  await askToPublish(page);
  const second = await publish(page);
  assert.equal((await gallery.get(first)).newer.id, (await gallery.get(second)).id);
  await publishing.getByRole("button", { name: "Withdraw…" }).first().tap();
  await publishing.getByText(/1 other version stays public\. .* in its place/).waitFor();
  await publishing.getByRole("button", { name: "Withdraw all versions" }).waitFor();
  await tap(publishing, "Cancel");
  await publishing.getByRole("button", { name: "Withdraw…" }).last().tap();
  await tap(publishing, "Withdraw this version");
  await publishing.getByText("Withdrew paint.").waitFor();
  await assert.rejects(gallery.get(first), { code: "gone" });
  await page.close();

  const reader = await friend(rig, { orientation: "landscape" });
  const cards = reader.page.locator(".listing");
  await reader.menu.show("Discover");
  await reader.page.getByLabel("Search").fill("magen");
  await cards.nth(1).waitFor({ state: "detached" });
  await cards.getByText(DESCRIPTION).waitFor();
  await reader.page.waitForFunction(() => document.querySelector(".listings img").naturalWidth);
  await reader.page.getByLabel("Game", { exact: true }).selectOption("pong");
  await reader.page.getByText("Nothing matches").waitFor();
  await reader.page.getByLabel("Game", { exact: true }).selectOption("runner");
  await cards.tap();
  const entry = sheet(reader.page, "From the gallery");
  await entry.getByText("See the code").tap();
  await entry.getByText("// Better.").waitFor();
  await tap(entry, "Report…");
  await reader.page.getByLabel("What is wrong with it?").fill("Too bright.");
  await tap(reader.page, "Send report");
  await entry.getByText("Reported").waitFor();
  await tap(entry, "Install");
  await entry.getByText("Installed.").waitFor();
  const counted = reader.page.waitForResponse("**/plays");
  await tap(entry, "Play");
  await counted;
  assert.equal((await gallery.get(second)).plays, 1);

  await keptOffline(reader.page);
  await rig.site.stop();
  await reader.open();
  await reader.menu.show("Discover");
  await reader.menu.control("heading", "Examples").waitFor();
  await reader.menu.showMix("Paint");
  await reader.menu.play();
  await turnsMagenta(reader.page);
});

browserTest("short links open, and a remix is credited to what it came from", async (rig) => {
  await using gallery = await withGallery(rig);
  const small = await gallery.stock(paint());
  const noise = Array.from({ length: 2000 }, (_, at) => Math.sin(at).toString(36)).join("");
  const large = await gallery.stock(paint(`// ${noise}`));
  const phone = await friend(rig, { checks: false });
  const { page, menu, received } = phone;
  const entry = sheet(page, "From the gallery");

  // The list is cut into pages of one, so that paging needs no crowd of plugins.
  await page.route("**/plugins?*", async (route) => {
    const url = new URL(route.request().url());
    const at = Number(url.searchParams.get("after"));
    url.searchParams.delete("after");
    const { plugins } = await (await route.fetch({ url: url.href })).json();
    await route.fulfill({ json: { plugins: [plugins[at]], next: at ? null : "1" } });
  });
  await menu.show("Discover");
  await tap(page, "Show more");
  await page.locator(".listing").nth(1).waitFor();
  assert.equal(await menu.control("button", "Show more").count(), 0);
  await menu.show("Settings");
  await menu.control("link", /About/).waitFor();

  await phone.paste(`https://elsewhere.example/p/${"a".repeat(small.id.length)}`);
  await page.getByText("the gallery at elsewhere.example").waitFor();
  await phone.paste(`Try this: ${small.link}!`);
  await entry.getByText(DESCRIPTION, { exact: true }).waitFor();

  await page.goto(`${large.link}/play`);
  await tap(entry, "Play");
  await turnsMagenta(page);
  await page.waitForURL((url) => !url.searchParams.has("from"));

  await page.evaluate(() => localStorage.clear());
  await page.goto(`${small.link}/play`);
  await received.waitFor();
  await phone.leave("Play");
  await controlsOf(page);
  await phone.tools("Paint");
  await menu.control("button", "Remix").tap();
  await (await askToPublish(page)).getByText("It is listed as a remix of").waitFor();
  const remix = await publish(page);
  assert.equal((await gallery.get(remix)).remixOf.id, small.id);

  await page.goto(`${rig.site.url}?from=${(await gallery.get(remix)).id}`);
  await entry.getByRole("button", { name: "Remixed from: " }).tap();
  await entry.getByRole("button", { name: "Remixed from: " }).waitFor({ state: "detached" });
  await tap(entry, "Remix");
  await page.locator(".cm-content", { hasText: "paint-remix-2" }).waitFor();
});

browserTest("an example is not installed, and a newer entry is an update", async (rig) => {
  await using gallery = await withGallery(rig);
  const first = await gallery.stock(paint());
  const { page, menu, paste, open, tools } = await friend(rig);
  await menu.show("Discover");
  await menu.control("button", "Coins").tap();
  await menu.control("button", "Keep").waitFor();
  assert.equal(await menu.dialog.getByText(/Install|See the code/).count(), 0);
  await menu.done();

  await paste(first.link);
  await tap(sheet(page, "From the gallery"), "Install");
  await menu.control("button", "Installed").waitFor();
  await menu.done();
  await gallery.stock(paint("// Better."), first.id);
  await paste(first.link);
  await menu.control("button", /^Newer version/).tap();
  await tap(page, "Update");
  await menu.control("button", "Updated").waitFor();
  await open();
  await tools("Paint");
  await menu.dialog.getByText("// Better.").waitFor();
});

browserTest("a static host has no gallery, and nothing fails for want of one", async (rig) => {
  const phone = await friend(rig, { checks: false });
  const { page, menu } = phone;
  const complaints: string[] = [];
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  page.on("requestfailed", (request) => complaints.push(request.url()));
  // A static host has only the build's own file to answer with.
  const body = new TextDecoder().decode((await builtApp()).get("site.json"));
  await page.route("**/site.json", (route) => route.fulfill({ body }));

  await phone.paste(`${rig.site.url}p/abcdef`);
  await page.getByText("A short link needs the gallery").waitFor();
  await menu.control("button", "Moon gravity").tap();
  await sheet(page, "Built in").waitFor();
  assert.equal(await page.locator(".notice").count(), 0);
  await menu.play();
  await page.locator("[data-plugins~=moon-gravity]").waitFor();
  await menu.show("Settings");
  assert.equal(await menu.dialog.getByRole("link").count(), 0);
  await menu.done();

  await phone.visit({ guests: [paint()] });
  await turnsMagenta(page);
  await follow(page, "#workshop");
  await tap(sheet(page, "Workshop"), "Share");
  await tap(phone.sheet, "Copy link");
  await phone.sheet.getByText("Link copied.").waitFor();
  assert.equal(await phone.sheet.getByText("Publish").count(), 0);
  assert.deepEqual([...complaints, ...rig.site.missing], []);
}, "/arcade/");
