import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { loadPlugin } from "../../plugins/mod.ts";
import { makeLink, readLink, readPluginFile } from "../../site/formats/share/mod.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { evaluate, example, friend, guest, headless, TAILWIND } from "./share.ts";

const PLAIN = (await loadPlugin("runner")).title;

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const mixKeys = async (page) =>
  Object.keys(await stored(page)).filter((key) => /mixes\//.test(key));
const cleared = (page) => page.waitForFunction(() => !location.hash && !history.state.depth);

browserTest("a link copied for the installed app is pasted there, offline", async (rig) => {
  const [tab, installed] = [await friend(rig), await friend(rig)];
  // Safari's mark of a tab.
  await tab.page.evaluate(() => navigator.standalone = false);
  await tab.receive({ guests: [TAILWIND] });
  await tab.answer("Copy for the installed app").tap();
  await tab.received.getByText("Copied.").waitFor();
  const copied = await tab.clipboard();

  await keptOffline(installed.page);
  await rig.site.stop();
  await installed.paste(copied);
  await installed.keep();
  assert.equal(await installed.received.locator("pre").textContent(), TAILWIND.source);
});

browserTest("a cut link is damaged and changes nothing, and a mangled one opens", async (rig) => {
  const { page, follow, notice, received, leave } = await friend(rig);
  const link = makeLink({ guests: [TAILWIND] }, rig.site.url);
  const before = await stored(page);
  await follow(link.slice(0, -9));
  await notice.getByText("damaged").waitFor();
  assert.equal(await received.count(), 0);
  assert.deepEqual(await stored(page), before);

  await follow(`${link.slice(0, -20)}%0A${link.slice(-20)}).`);
  assert.equal(await received.locator("pre").textContent(), TAILWIND.source);
  assert.equal(await notice.count(), 0);
  // Until it is answered, a reload does not lose it.
  await page.reload();
  await leave("Close");
  await cleared(page);
});

browserTest("a link can be followed twice, and leaves no dead Back press", async (rig) => {
  const { page, receive, received, leave, menu } = await friend(rig, { sandbox: false });
  const payload = { guests: [], builtIn: ["runner", "coins"] };
  await receive(payload);
  await leave("Close");
  await cleared(page);

  await menu.show("Discover");
  await receive(payload);
  await page.waitForFunction(() => history.state.depth === 2 && location.hash);
  await page.goBack();
  await received.waitFor({ state: "detached" });
  await page.waitForFunction(() => !location.hash);
  await menu.control("heading", "Discover").waitFor();
  await page.goBack();
  await menu.dialog.waitFor({ state: "detached" });
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

browserTest("`?play` plays each save at once, and keeps only the latest", async (rig) => {
  const { page, open, follow } = await friend(rig, { sandbox: false });
  await page.goto(`${rig.site.url}?play`);
  for (const mod of ["coins", "shield", "meteors"]) {
    await follow(makeLink({ guests: [], builtIn: ["runner", mod] }, rig.site.url));
    await page.locator(`[data-plugins~=${mod}]`).waitFor();
    await cleared(page);
  }
  await open();
  assert.equal((await mixKeys(page)).length, 1);
});

browserTest("Keep does not say Kept while storage refuses", async (rig) => {
  const { page, receive, received, answer, keep } = await friend(rig, { sandbox: false });
  await receive({ guests: [], builtIn: ["runner", "coins"] });
  await page.evaluate(() => {
    globalThis.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await answer("Keep").tap();
  await received.locator(".notice.problem").waitFor();
  assert.equal(await answer("Kept").count(), 0);
  await page.evaluate(() => void (Storage.prototype.setItem = setItem));
  await keep();
  assert.equal((await mixKeys(page)).length, 1);
});

browserTest("a copy of an example plays as the built-in mod, with its record", async (rig) => {
  const { page, receive, received, keep, leave, playOut } = await friend(rig, { sandbox: false });
  await receive({ guests: [example("coins"), example("coin-magnet")] });
  assert.equal(await received.getByText("See the code").count(), 0);
  await keep();
  await leave("Play");
  await playOut();
  const records = Object.keys(await stored(page)).filter((key) => key.includes("records/"));
  assert.match(records.join(), /runner,coin-magnet,coins,pterodactyls$/);
});

browserTest("markup in a plugin's words stays text", async (rig) => {
  const { page, receive, received, keep, leave, tools, menu, sheet } = await friend(rig);
  const markup = "<img src=x><b id=bold>hi</b>";
  const words = ["title", "description", "author"].map((key) => `${key}: "${markup}",`);
  async function audit(dialog) {
    await dialog.getByText(markup).first().waitFor();
    assert.equal(await page.locator("dialog img[src=x], #bold").count(), 0);
  }
  await receive({ guests: [guest("marked-up", words.join(""))] });
  await keep();
  await audit(received);
  await leave("Close");
  await tools(markup);
  await audit(menu.dialog);
  await menu.control("button", "Share").tap();
  await audit(sheet);
});

browserTest("guests are kept with their tuning and seed, and are passed on", async (rig) => {
  const { receive, keep, leave, open, playOut, menu, sheet } = await friend(rig);
  const gift = guest(
    "gift",
    `requires: [runner], tuning: { points: { default: 1, min: 0, max: 900 } },
    init(game, state) { game.use(runner).bonus += state.tuning.points; },`,
  );
  const guests = [gift, TAILWIND];
  const setup = { tuning: { gift: { points: 600 } }, seed: 11 };
  await receive({ guests, ...setup });
  await keep();
  await leave("Close");

  await open();
  await menu.showMix("Gift + Tailwind");
  await menu.control("button", "Share").tap();
  const passedOn = readLink(await sheet.getByLabel("Link", { exact: true }).inputValue());
  assert.deepEqual(new Set(passedOn.guests), new Set(guests));
  assert.deepEqual({ tuning: passedOn.tuning, seed: passedOn.seed }, setup);
  await menu.control("button", "Close").tap();
  await menu.play();
  assert.deepEqual(await playOut(), await headless(guests.map(evaluate), setup));

  await menu.showMix("Gift + Tailwind");
  await menu.control("button", "About Gift").tap();
  await menu.control("button", "Remove").tap();
  await menu.dialog.getByText("taken out of these mixes: Gift + Tailwind.").waitFor();
  await menu.control("button", "Remove").tap();
  await menu.control("heading", "Tailwind").first().waitFor();
  assert.equal(await menu.control("switch", "Gift").count(), 0);
});

browserTest("a guest's action gets a touch button, which goes with its mix", async (rig) => {
  const { visit, start, phase, page, menu } = await friend(rig);
  const fields = `requires: [runner], actions: { cash: { label: "Cash", keys: ["KeyQ"] } },
    update(game) {
      if (!game.input.pressed("cash")) return;
      game.use(runner).bonus += 5000;
    },`;
  await visit({ guests: [guest("jackpot", fields)] });
  await start();
  await phase("running");
  const { x, y, width, height } = await page.locator("[data-action=cash]").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await phase("over");
  assert.ok(Number(await page.locator("main").getAttribute("data-score")) > 5000);
  await menu.showMix(PLAIN);
  await menu.play();
  await page.locator("[data-action=cash]").waitFor({ state: "detached" });
});

browserTest("a whole guest game plays, and is kept among the games", async (rig) => {
  const { receive, keep, leave, playOut, open, menu, page } = await friend(rig);
  const source = example("canyon").source.replace('"canyon"', '"gorge"').replace(
    "Canyon F",
    "Gorge F",
  );
  await receive({ guests: [{ file: "gorge.ts", source }] });
  await keep();
  await leave("Play");
  const expected = await headless([evaluate({ source })], { game: [] });
  assert.deepEqual(await playOut(), expected);

  await open();
  await menu.showMix("Gorge Flap");
  await menu.play();
  await page.locator("[data-game=gorge]").waitFor({ state: "attached" });
  assert.deepEqual(await playOut(), expected);
});

browserTest("a guest's skin is worn only in its mix", async (rig) => {
  const { visit, page, menu } = await friend(rig);
  const source = example("snow-day").source.replaceAll("snow-day", "pink-day")
    .replace("#5273a8", "#ff00ff");
  const showsPink = (wanted) =>
    page.waitForFunction((wanted) => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffff00ff) === wanted;
    }, wanted);
  await visit({ guests: [{ file: "pink-day.ts", source }] });
  await showsPink(true);
  await menu.showMix(PLAIN);
  await menu.play();
  await showsPink(false);
});

browserTest("a newer version is an update, a namesake is not, and none is lost", async (rig) => {
  const { own, receive, received, answer, keep, leave, open, tools, menu } = await friend(rig);
  await own(TAILWIND);
  const newer = { ...TAILWIND, source: `${TAILWIND.source}// Better.` };
  await receive({ guests: [newer] });
  await received.getByText("This is a newer version of your Tailwind.").waitFor();
  await answer("Update").tap();
  await answer("Updated").waitFor();
  await leave("Close");

  await open();
  await tools("Tailwind");
  await menu.dialog.locator("pre").getByText("// Better.").waitFor();
  await menu.control("button", "Go back to it").tap();
  await menu.dialog.locator("pre").getByText("// Better.").waitFor({ state: "detached" });
  await menu.control("button", "Go back to it").waitFor();
  await menu.done();

  await receive({ guests: [guest("tailwind", `title: "Breeze"`)] });
  await received.getByText("You have a different Tailwind.").waitFor();
  await keep();
  await open();
  await tools("Tailwind");
  assert.equal(await menu.dialog.locator("pre").textContent(), TAILWIND.source);
});

browserTest("a guest cannot take the name of the first game", async (rig) => {
  const { receive, received, answer } = await friend(rig);
  await receive({
    guests: [guest("runner", "field: { w: 99, h: 99 }, state: () => ({ score: 0 })")],
  });
  await received.getByRole("alert").getByText('"runner"').waitFor();
  assert.equal(await answer("Keep").count(), 0);
});

browserTest("incompressible plugins come back exactly, by each way on offer", async (rig) => {
  const { own, tools, menu, sheet, page } = await friend(rig);
  for (const kilobytes of [1, 5, 50]) {
    const noise = createHash("shake256", { outputLength: 750 * kilobytes }).digest("base64");
    const sent = guest(`noise${kilobytes}`, `title: "${kilobytes} KB"`, `// ${noise}`);
    await own(sent);
    await tools(`${kilobytes} KB`);
    await menu.control("button", "Share").tap();
    const link = await sheet.getByLabel("Link", { exact: true }).inputValue();
    assert.deepEqual(readLink(link).guests, [sent]);
    // An animated QR code carries up to 30 KB.
    assert.equal(await sheet.getByRole("img").count(), kilobytes < 30 ? 1 : 0);
    assert.match(await sheet.locator(".primary").textContent(), kilobytes > 1 ? /file/ : /link/);

    const saving = page.waitForEvent("download");
    await sheet.getByRole("button", { name: "Save file" }).tap();
    const download = await saving;
    const bytes = await Deno.readFile(await download.path());
    assert.deepEqual(readPluginFile(bytes, download.suggestedFilename()).guests, [sent]);
    await menu.done();
  }
});

browserTest("the sandbox is not fetched until a guest needs it", async (rig) => {
  const { context, open, menu, own } = await friend(rig, { serviceWorkers: "block" });
  const fetched = [];
  context.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  const sandboxFiles = () => fetched.filter((path) => /sandbox|\.wasm$/.test(path));
  await own(TAILWIND);
  assert.ok(sandboxFiles().some((path) => path.endsWith(".wasm")), fetched.join());

  fetched.length = 0;
  await open();
  await menu.show("Play");
  await menu.control("button", "Tailwind").waitFor();
  assert.deepEqual(sandboxFiles(), []);
});

browserTest("a cosmetic guest that cheats sets no record, and an honest one does", async (rig) => {
  const { visit, playOut, page } = await friend(rig);
  const best = async () =>
    Object.entries(await stored(page)).filter(([key]) => key.includes("records/"))
      .flatMap(([, text]) => JSON.parse(text).value.map(({ score }) => score));
  const watcher = (name, hook) =>
    guest(name, `cosmetic: true, requires: [runner], update(game) { ${hook} },`);
  const fair = await headless([]);

  await visit({ guests: [watcher("cheat", "game.use(runner).bonus += 100;")] });
  assert.ok((await playOut()).score > fair.score);
  assert.deepEqual(await best(), []);
  await visit({ guests: [watcher("honest", "")] });
  assert.deepEqual(await playOut(), fair);
  assert.deepEqual(await best(), [fair.score]);
});
