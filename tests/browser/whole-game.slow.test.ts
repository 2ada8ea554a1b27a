import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeExportedPage } from "../../site/formats/mod.ts";
import { builtApp } from "../built-app.ts";
import { scratch } from "../scratch.ts";
import { fakeCamera, shownCode } from "./camera.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { playRegular, regularIn, regularSource, startRegular } from "./regular.ts";
import { friend } from "./share.ts";

const TITLE = "</script><!--";
const NOISE = createHash("shake256", { outputLength: 1000 }).update("").digest("base64");
const source = `import { defineSound } from "dino";
const beep = defineSound({ pitch: [440, 880], seconds: 0.1 });
${regularSource()} // ${NOISE}`.replace('"Regular"', JSON.stringify(TITLE))
  .replace("update(game, state) {", "$& if (game.tick === 1) game.play(beep);");
const GAME = { file: "regular.ts", source };

browserTest(
  "a whole game leaves an offline phone by animated code, and as a page that plays by itself",
  async (rig) => {
    using folder = scratch();
    const sender = await friend(rig, { reducedMotion: "reduce" });
    const reader = await friend(rig);
    await Promise.all([keptOffline(sender.page), sender.own(GAME)]);
    await sender.context.setOffline(true);
    await sender.tools(TITLE);
    await sender.menu.control("button", "Share").tap();
    await sender.sheet.getByText("some chat apps stop at 1,000").waitFor();

    const camera = await fakeCamera(reader.page);
    await reader.menu.show("Discover");
    await reader.menu.control("button", "Scan a code").tap();
    await reader.page.locator(".viewfinder").waitFor();
    const still = await shownCode(sender.page);
    await camera.hold(still);
    await reader.page.locator("progress[value='1']").waitFor();
    assert.equal(await shownCode(sender.page), still, "with reduced motion, it waits to be played");
    await sender.menu.control("button", "Play the code").tap();
    await camera.film(sender.page);
    assert.equal(await reader.received.locator("pre").textContent(), source);

    const download = sender.page.waitForEvent("download");
    await sender.menu.control("button", "Export as a web page").tap();
    await (await download).saveAs(join(folder.path, "game.html"));
    await sender.context.close();

    const { page, context } = reader;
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
