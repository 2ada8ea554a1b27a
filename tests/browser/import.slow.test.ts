import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { encode } from "uqr";
import { makeLink, makeReplayFile } from "../../site/formats/share/mod.ts";
import { frozen } from "../core/replay/replays.ts";
import { browserTest, keptOffline } from "./harness.ts";
import { menuOn, saved } from "./menu.ts";
import { friend } from "./share.ts";

const SAMPLE = readFileSync(new URL("../fixtures/backup/version-1.backup.txt", import.meta.url));
const PHOTO = readFileSync(new URL("../../static/screenshots/wide.png", import.meta.url));
const MANIFEST = JSON.parse(
  readFileSync(new URL("../../static/manifest.webmanifest", import.meta.url), "utf8"),
);
const SOURCE = `import { definePlugin } from "dino";
export default definePlugin({ name: "quiet", description: "Does nothing at all." });`;
const PAYLOAD = { guests: [{ file: "quiet.ts", source: SOURCE }] };

const received = (page: Page) => page.getByRole("dialog", { name: "Sent to you" });
const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

function choose(page: Page, label: string, name: string, buffer: Buffer): Promise<void> {
  return page.getByLabel(label).setInputFiles({ name, buffer, mimeType: "text/plain" });
}

async function dismiss(page: Page): Promise<void> {
  await received(page).getByText("Does nothing at all.", { exact: true }).waitFor();
  await received(page).getByRole("button", { name: "Close" }).tap();
  await received(page).waitFor({ state: "detached" });
}

browserTest("a plugin opens as a .txt or a paste, and a photo is refused", async (rig) => {
  const { page, open } = await rig.phone({ permissions: ["clipboard-read", "clipboard-write"] });
  const menu = menuOn(page);
  await open();
  await menu.show("Discover");
  await choose(page, "Choose a file", "notes.txt", Buffer.from(SOURCE));
  await dismiss(page);

  await menu.show("Discover");
  await choose(page, "Choose a file", "photo.png", PHOTO);
  await says(page, "This is not a plugin");
  const message = `Try this: ${makeLink(PAYLOAD, rig.site.url)}!`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await menu.control("button", "Paste a link").tap();
  await menu.control("button", "Paste").tap();
  await dismiss(page);
  assert.equal(await page.locator(".notice").count(), 0);
  await menu.control("heading", "Discover").waitFor();
});

browserTest("a replay opens when it is pasted from a chat, fence and all", async (rig) => {
  const { page, paste } = await friend(rig);
  const replay = frozen("runner-1.json");
  await paste(`Beat this!\n\`\`\`json\n${makeReplayFile(replay).text}\`\`\`\nGood luck`);
  await says(page, `Score to beat ${replay.score.toLocaleString("en")}`);
});

browserTest(
  "the camera reads a code, says when it is denied, and is always turned off",
  async (rig) => {
    const { page, open } = await rig.phone();
    const menu = menuOn(page);
    await open();
    await page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      globalThis.scene = canvas.getContext("2d");
      globalThis.streams = [];
      navigator.mediaDevices.getUserMedia = () => {
        if (!globalThis.allowed) return Promise.reject(new DOMException("", "NotAllowedError"));
        streams.push(canvas.captureStream());
        return Promise.resolve(streams.at(-1));
      };
    });
    const camera = (states: string) =>
      page.waitForFunction((states) => `${streams.map(({ active }) => active)}` === states, states);
    const hold = (text: string) =>
      page.evaluate((rows) => {
        scene.fillStyle = "#ccc";
        scene.fillRect(0, 0, 640, 480);
        scene.fillStyle = "#222";
        rows.forEach((row, y) =>
          row.forEach((dark, x) => dark && scene.fillRect(120 + 6 * x, 50 + 6 * y, 6, 6))
        );
      }, encode(text).data);

    await menu.show("Discover");
    await menu.control("button", "Scan a code").tap();
    await says(page, "The camera is not allowed");
    await page.evaluate(() => globalThis.allowed = true);
    await menu.control("button", "Try again").tap();
    await camera("true");
    await hold("A bus timetable");
    await says(page, "not a Dino Arcade link");
    await menu.done();
    await camera("false");

    await menu.show("Discover");
    await menu.control("button", "Scan a code").tap();
    await camera("false,true");
    await hold(makeLink(PAYLOAD, rig.site.url));
    await dismiss(page);
    await camera("false,false");
  },
);

browserTest("a link, a share and a drop all arrive offline, under a sub-path", async (rig) => {
  const { page, context, open } = await rig.phone();
  const cleared = () => page.waitForFunction(() => !location.hash);
  await open();
  await keptOffline(page);
  await context.setOffline(true);

  const link = makeLink(PAYLOAD, rig.site.url);
  await page.goto(link);
  await received(page).waitFor();
  await page.reload();
  await dismiss(page);
  await cleared();
  await page.goto(link.slice(0, -9));
  await says(page, "damaged");
  await cleared();

  // The system shares by navigating with a form, as this blank page does.
  async function share(field: string, text: string): Promise<void> {
    await page.goto("about:blank");
    await page.evaluate(([{ action, method, enctype }, base, field, text]) => {
      const form = document.createElement("form");
      Object.assign(form, { action: new URL(action, base), method, enctype });
      form.onformdata = ({ formData }) =>
        formData.set(field, field === "files" ? new File([text], "shared.txt") : text);
      document.body.appendChild(form).submit();
    }, [MANIFEST.share_target, rig.site.url, field, text]);
  }
  for (const [field, text] of [["text", `Look! ${link}`], ["files", SOURCE]]) {
    await share(field, text);
    await dismiss(page);
    await cleared();
  }

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "old.backup.txt"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.body.dispatchEvent(drop);
  }, `${SAMPLE}`);
  await says(page, "This is a backup");
  assert.equal(await saved(page, "volume"), undefined);
  await page.getByRole("button", { name: "Restore" }).tap();
  await says(page, /^Restored /);
  assert.equal(await saved(page, "volume"), 0.25);
}, "/games/dino/");
