import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeExportedPage, readAnyLink } from "../../site/formats/mod.ts";
import { builtApp } from "../built-app.ts";
import { scratch } from "../scratch.ts";
import { boardOn } from "./board.ts";
import { fakeCamera, shownCode } from "./camera.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { playRegular, regularIn, regularSource, startRegular } from "./regular.ts";
import { friend } from "./share.ts";

const TITLE = "</script><!--";
const source = `import { defineSound } from "dino";
const beep = defineSound({ pitch: [440, 880], seconds: 0.1 });
${regularSource()}`.replace('"Regular"', JSON.stringify(TITLE))
  .replace("update(game, state) {", "$& if (game.tick === 1) game.play(beep);");
const GAME = { file: "regular.ts", source };

/** The template has neither this colour nor this note. */
const MAGENTA = "#ff00ff";
const NOTE = { name: "A5", hertz: 880 };
/** The mean of the three pitches that a gem rings with. */
const GEM_HERTZ = 1030;
const SLIMES = [[3, 2], [9, 2], [3, 10], [11, 10]];

/** Notes the pitch of each voice that starts, from how often its wave rises through zero. */
function eavesdrop() {
  globalThis.pitches = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const wave = this.buffer.getChannelData(0);
    const rises = wave.filter((sample, at) => sample > 0 && wave[at - 1] <= 0).length;
    pitches.push(rises / this.buffer.duration);
    start.call(this, ...times);
  };
}

function hasHeard({ hertz, times = 1 }): boolean {
  return pitches.filter((pitch) => Math.abs(pitch / hertz - 1) < 0.03).length >= times;
}

function showsMagenta(): boolean {
  const canvas = document.querySelector("[data-game] canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xffff00ff);
}

browserTest(
  "a game is made by touch and offline, and plays on a phone that films it",
  async (rig) => {
    const maker = await friend(rig, { checks: false, reducedMotion: "reduce" });
    const reader = await friend(rig);
    for (const { page, context } of [maker, reader]) {
      await keptOffline(page);
      await context.setOffline(true);
    }
    await maker.open();
    const { page, menu } = maker;
    const press = (name: string | RegExp) => menu.control("button", name).tap();

    /** The editor draws only the lines that are near to its view. */
    async function edit(name: string): Promise<void> {
      const mark = page.locator(".cm-line", { hasText: `const ${name} =` }).getByRole("button");
      await page.waitForFunction(({ scroller, name }) => {
        if (scroller.textContent.includes(`const ${name} =`)) return true;
        scroller.scrollBy(0, scroller.clientHeight / 2);
      }, { scroller: await page.locator(".cm-scroller").elementHandle(), name });
      await mark.first().tap();
      await menu.control("heading", name).waitFor();
    }

    await menu.show("Create");
    await press(/^Make a game/);
    await press(/^Top-down game/);

    await edit("miner");
    await press("Add colour");
    await page.getByLabel("Any colour").fill(MAGENTA);
    await page.locator(".grid-drawer").getByRole("button", { name: "Close" }).tap();
    await boardOn(maker, { w: 8, h: 8 }).stroke([1, 5], [6, 5]);
    await press("Done");

    // Three more gems, between the start and the one that is there. No slime may end the run.
    await edit("cave");
    await press("Show all");
    await press(/^\*: gem/);
    const cave = boardOn(maker, { w: 15, h: 13 });
    await cave.stroke([4, 6], [6, 6]);
    await press("Erase");
    for (const [column, row] of SLIMES) {
      await page.touchscreen.tap(...await cave.middleOf(column, row));
    }
    await press("Done");

    await edit("tune");
    for (const cell of [`${NOTE.name}, step 2`, "G5, step 5", "B4, step 8"]) await press(cell);
    await press("Done");

    await press("Share");
    await maker.sheet.getByText("some chat apps stop at 1,000").waitFor();
    const sent = readAnyLink(await menu.control("textbox", "Link").inputValue());
    const camera = await fakeCamera(reader.page);
    await reader.page.evaluate(eavesdrop);
    await reader.menu.show("Discover");
    await reader.menu.control("button", "Scan a code").tap();
    await reader.page.locator(".viewfinder").waitFor();
    const still = await shownCode(page);
    await camera.hold(still);
    await reader.page.locator("progress[value='1']").waitFor();
    assert.equal(await shownCode(page), still, "with reduced motion, it waits to be played");
    await reader.page.locator("dialog.home .notices").evaluate((area) => {
      globalThis.told = [];
      new MutationObserver(() => told.push(area.textContent)).observe(area, { childList: true });
    });
    await press("Play the code");
    await camera.film(page);
    await maker.context.close();

    assert.equal(await reader.received.locator("pre").textContent(), sent.guests[0].source);
    assert.ok(await reader.page.evaluate(() => told.includes("Scanned. Opening…")));
    await reader.leave("Play");
    await reader.page.locator("[data-game=gem-cave].ready").waitFor();
    await reader.page.waitForFunction(showsMagenta);
    await reader.start();
    await reader.phase("running");
    const { x, y, width, height } = await reader.page.locator(".direction-pad").boundingBox();
    await reader.fingers.down(1, x + width * 0.9, y + height / 2);
    await reader.page.waitForFunction(hasHeard, NOTE);
    await reader.page.waitForFunction(hasHeard, { hertz: GEM_HERTZ, times: 4 });
  },
);

browserTest(
  "a game leaves an offline phone as a page that plays by itself",
  async (rig) => {
    using folder = scratch();
    const sender = await friend(rig);
    await Promise.all([keptOffline(sender.page), sender.own(GAME)]);
    await sender.context.setOffline(true);
    await sender.tools(TITLE);
    await sender.menu.control("button", "Share").tap();
    const download = sender.page.waitForEvent("download");
    await sender.menu.control("button", "Export as a web page").tap();
    await (await download).saveAs(join(folder.path, "game.html"));
    await sender.context.close();

    const { page, context } = await rig.phone();
    const visit = (name: string) => page.goto(`${pathToFileURL(folder.path)}/${name}`);
    const requests = [];
    await context.setOffline(true);
    await context.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      const { start: startBuffer } = AudioBufferSourceNode.prototype;
      const heard = (start) =>
        function (...values) {
          globalThis.hasSounded = true;
          start.apply(this, values);
        };
      AudioScheduledSourceNode.prototype.start = heard(start);
      AudioBufferSourceNode.prototype.start = heard(startBuffer);
    });
    await visit("game.html?seed=7");
    page.on(
      "request",
      (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
    );
    assert.equal(await page.title(), TITLE);
    await startRegular(page);
    await page.waitForFunction(() => globalThis.hasSounded);
    await page.keyboard.press("KeyP");
    const { tick, score, hash } = await regularIn(page, "paused").evaluate(({ dataset }) => ({
      ...dataset,
    }));
    assert.ok(tick > 0 && score === "1" && hash);
    await page.getByRole("button", { name: "Restart" }).tap();
    assert.equal(await playRegular(page), 2);
    assert.deepEqual(requests, []);
    await page.reload();
    await page.getByText("Best 2").waitFor({ state: "attached" });
    assert.equal(await playRegular(page), 3);

    const app = await builtApp();
    const other = { title: "Other", payload: { guests: [{ ...GAME, source: regularSource() }] } };
    folder.write(
      "other.html",
      await makeExportedPage(other, (path) => Promise.resolve(app.get(path))),
    );
    await visit("other.html");
    assert.equal(await playRegular(page), 1, "another game of the same name starts afresh");

    // With no `allow-same-origin`, each use of storage throws.
    folder.write(
      "site.html",
      '<iframe src="game.html" sandbox="allow-scripts" width="900" height="1200"></iframe>',
    );
    await visit("site.html");
    const frame = page.frameLocator("iframe");
    await regularIn(frame, "start").tap();
    await regularIn(frame, "running").waitFor();
    await page.keyboard.press("KeyX");
    assert.equal(await regularIn(frame, "over").getAttribute("data-score"), "1");
    await frame.getByText("storage is full or blocked").waitFor();
  },
);
