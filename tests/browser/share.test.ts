import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import decodeQR from "qr/decode.js";
import { startRun } from "../../core/run.ts";
import { makeLink, readLink, readPluginFile } from "../../site/formats/share/mod.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { violationsOn } from "./axe.ts";
import { browserTest, keptOffline, SCREENS } from "./harness.ts";
import { example, friend, guest, SEED } from "./share.ts";

const TAILWIND = guest(
  "tailwind",
  `description: "A point for each tick.",
  author: "The tests",
  requires: [runner],
  update(game) { game.use(runner).bonus += 1; },`,
);

const evaluate = async ({ source }) =>
  (await import(`data:application/typescript,${encodeURIComponent(source)}`)).default;

/** A run with no sandbox and no page, in which nothing is pressed. */
async function headless(mods, { game = GAMES.runner, ...setup } = {}) {
  const plugins = await Promise.all([...game.map(loadPlugin), ...mods]);
  const run = startRun({ plugins, seed: SEED, ...setup });
  while (!run.over) run.step([0]);
  const { tick, score, hash } = run.summary();
  return { tick, score, hash };
}

async function pixelsOf(page) {
  const png = [...await page.screenshot()];
  const { data, ...size } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { buffer } = context.getImageData(0, 0, width, height).data;
    return { width, height, data: new Uint8Array(buffer).toBase64() };
  }, png);
  return { ...size, data: Uint8Array.fromBase64(data) };
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

browserTest(
  "a plugin shared by QR code is read, kept and played by a friend offline",
  async (rig) => {
    const sender = await friend(rig);
    await sender.own(TAILWIND);
    await sender.tools("Tailwind");
    await sender.menu.control("button", "Share").tap();
    await sender.sheet.getByRole("button", { name: "Copy link" }).tap();
    await sender.sheet.getByText("Link copied.").waitFor();
    const link = decodeQR(await pixelsOf(sender.page));
    assert.equal(link, await sender.clipboard());
    assert.ok(link.startsWith(`${rig.site.url}#dino`), link);

    const reader = await friend(rig);
    await keptOffline(reader.page);
    await rig.site.stop();
    await reader.page.goto("about:blank");
    await reader.page.goto(link.replace("#", `?seed=${SEED}#`));
    for (const text of ["Tailwind", "A point for each tick.", "by The tests"]) {
      await reader.received.getByText(text).first().waitFor();
    }
    assert.equal(await reader.received.locator("pre").textContent(), TAILWIND.source);
    await reader.keep();
    await reader.leave("Play");
    const expected = await headless([evaluate(TAILWIND)]);
    assert.notEqual(expected.score, (await headless([])).score);
    assert.deepEqual(await reader.playOut(), expected);

    await reader.open();
    await reader.tools("Tailwind");
    assert.equal(await reader.menu.dialog.locator("pre").textContent(), TAILWIND.source);
    assert.deepEqual(rig.site.missing, []);
  },
  "/games/dino/",
);

browserTest("a link copied for the installed app is pasted there, offline", async (rig) => {
  const [tab, installed] = [await friend(rig), await friend(rig)];
  await tab.receive({ guests: [TAILWIND] });
  await tab.answer("Copy for the installed app").tap();
  await tab.received.getByText("Copied.").waitFor();
  const copied = await tab.clipboard();

  await keptOffline(installed.page);
  await rig.site.stop();
  await installed.menu.show("Import");
  await installed.menu.dialog.getByRole("textbox").fill(copied);
  await installed.menu.control("button", "Open").tap();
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
  // Until it is answered, a reload does not lose it.
  await page.reload();
  await leave("Close");
  await page.waitForFunction(() => !location.hash);
});

browserTest("markup in a plugin's words stays text, and its dialogs pass axe", async (rig) => {
  const { page, receive, received, keep, leave, tools, menu, sheet } = await friend(rig);
  const markup = "<img src=x><b id=bold>hi</b>";
  const words = ["title", "description", "author"].map((key) => `${key}: "${markup}",`);
  async function audit(dialog) {
    await dialog.getByText(markup).first().waitFor();
    assert.equal(await page.locator("dialog img, #bold").count(), 0);
    for (const screen of Object.values(SCREENS)) {
      await page.setViewportSize(screen);
      assert.deepEqual(await violationsOn(page), []);
    }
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

browserTest("a stack of plugins plays with its tuning and seed, and is passed on", async (rig) => {
  const { visit, playOut, menu, sheet, page } = await friend(rig);
  const guests = [example("coins"), example("coin-magnet"), TAILWIND];
  const setup = { tuning: { "coin-magnet": { reach: 600 } }, seed: 11 };
  await visit({ guests, ...setup });
  const mods = [loadPlugin("coins"), loadPlugin("coin-magnet"), evaluate(TAILWIND)];
  assert.deepEqual(await playOut(), await headless(mods, setup));

  await menu.show("Mods");
  await menu.control("button", "Share this set-up").tap();
  const passedOn = readLink(await sheet.getByLabel("Link", { exact: true }).inputValue());
  assert.deepEqual(new Set(passedOn.guests), new Set(guests));
  assert.deepEqual({ tuning: passedOn.tuning, seed: passedOn.seed }, setup);
  assert.deepEqual(Object.keys(await stored(page)).filter((key) => key.includes("settings")), []);
});

browserTest("a guest's action gets a touch button, which goes when the visit ends", async (rig) => {
  const { visit, start, phase, page } = await friend(rig);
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
  await page.getByRole("button", { name: "Leave" }).tap();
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
  await menu.show("Games");
  await menu.control("button", "Play Gorge Flap").tap();
  await menu.dialog.waitFor({ state: "detached" });
  await page.locator("[data-game=gorge]").waitFor({ state: "attached" });
  assert.deepEqual(await playOut(), expected);
});

browserTest("a guest's skin is worn for the visit", async (rig) => {
  const { visit, page } = await friend(rig);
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
  await page.getByRole("button", { name: "Leave" }).tap();
  await showsPink(false);
});

browserTest("a plugin with the name of one's own loses no version", async (rig) => {
  const { own, receive, received, keep, leave, open, tools, menu } = await friend(rig);
  await own(TAILWIND);
  await receive({ guests: [guest("tailwind", `description: "Another one."`)] });
  await received.getByText('You have a different "tailwind"').waitFor();
  await keep();
  await leave("Close");
  await open();
  await tools("Tailwind");
  await menu.dialog.locator("pre").getByText("Another one.").waitFor();
  await menu.control("button", "Go back to it").tap();
  await menu.dialog.locator("pre").getByText("A point for each tick.").waitFor();
  await menu.control("button", "Go back to it").waitFor();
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
    assert.equal(await sheet.getByRole("img").count(), 0);
    assert.match(await sheet.locator(".primary").textContent(), kilobytes > 1 ? /file/ : /link/);

    const saving = page.waitForEvent("download");
    await sheet.getByRole("button", { name: "Save file" }).tap();
    const download = await saving;
    const bytes = await Deno.readFile(await download.path());
    assert.deepEqual(readPluginFile(bytes, download.suggestedFilename()).guests, [sent]);
    await sheet.getByRole("button", { name: "Done" }).tap();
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
  await menu.show("Mods");
  await menu.dialog.getByText("A point for each tick.").waitFor();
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
