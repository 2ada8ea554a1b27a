/**
 * Where today's app shows each thing that a player keeps. When the screens change, this is the only
 * file of the upgrade test to change: each action must still give the same values.
 */

import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

export function todayOn(page: Page, url: string) {
  const dialog = (name: string) => page.getByRole("dialog", { name, exact: true });
  const isOn = (name: string) => page.getByRole("switch", { name, exact: true }).isChecked();
  const picked = (name: string) =>
    page.getByRole("group", { name, exact: true }).locator("label:has(:checked)").textContent();
  const phase = (name: string) => page.locator(`[data-game].ready[data-phase=${name}]`);

  async function open(query = "") {
    await page.goto("about:blank");
    await page.goto(url + query);
    await phase("start").waitFor();
  }

  async function show(screen: string) {
    if (!await dialog("Menu").count()) await button(page, "Mods").tap();
    await button(dialog("Menu"), screen).tap();
    await page.getByRole("heading", { name: screen, exact: true }).waitFor();
  }

  /** The score and the ticks are those that the viewer reaches, and not the file's claim. */
  async function watch(from: Locator) {
    await from.tap();
    const viewer = dialog("Replay");
    const picture = viewer.locator('.picture[aria-busy="false"]');
    await picture.waitFor();
    await page.keyboard.press("End");
    const ticks = Number(await viewer.getByRole("slider", { name: "Seek" }).getAttribute("max"));
    const shown = await picture.and(page.locator(`[data-shown^="${ticks} "]`))
      .getAttribute("data-shown");
    const [file] = await Promise.all([page.waitForEvent("download"), button(viewer, "Save").tap()]);
    const { game, seed, inputs } = JSON.parse(readFileSync(await file.path(), "utf8"));
    await button(viewer, "Done").tap();
    await viewer.waitFor({ state: "detached" });
    return { game, seed, score: Number(shown.split(" ")[1]), ticks, inputs };
  }

  return {
    open,

    async settings() {
      await show("Games");
      const modes = { runner: await picked("Dino Run mode"), pong: await picked("Dino Pong mode") };
      await show("Tuning");
      const gravity = await page.getByRole("textbox", { name: "Gravity" }).inputValue();
      await show("Settings");
      return {
        modes,
        gravity,
        skin: await picked("Skin"),
        motion: await picked("Motion"),
        side: await picked("Side for touch buttons"),
        volume: await page.getByLabel("Volume").inputValue(),
        sound: await isOn("Sound"),
        music: await isOn("Music"),
        cues: await isOn("Sound cues"),
        vibration: await isOn("Vibration"),
        jumpKey: await page.getByRole("button", { name: "jump, player 1" }).textContent(),
      };
    },

    async isModOn(title: string) {
      await show("Mods");
      return isOn(title);
    },

    async daily() {
      await show("Games");
      const card = await page.getByRole("article", { name: "Daily course" }).textContent();
      const number = (pattern: RegExp) => Number(pattern.exec(card)?.[1]);
      return { best: number(/best: (\d+)/), streak: number(/Streak: (\d+)/) };
    },

    /** Each table that has scores, in any order. */
    async records() {
      await show("Records");
      const tables = [];
      for (const table of await page.getByRole("article").all()) {
        const scores = (await table.locator("li > b").allTextContents()).map(Number);
        const replays = {};
        for (const slot of ["best", "latest"]) {
          const offer = button(table, `Watch ${slot}`);
          if (await offer.count()) replays[slot] = await watch(offer);
        }
        if (scores.length > 0) tables.push({ scores, replays });
      }
      return tables;
    },

    /** A kept plugin's source. */
    async source(title: string) {
      await show("Games");
      await show("Mods");
      await page.getByLabel(`Source and sharing of ${title}`).tap();
      return page.locator(".source").textContent();
    },

    /** Puts a kept plugin back to its one earlier version. */
    async goBack(title: string) {
      const hasText = await this.source(title);
      await button(page, "Go back to it").tap();
      await page.locator(".source", { hasText }).waitFor({ state: "detached" });
    },

    /** A draft's text, and then its earlier texts, newest first. */
    async draft(name: string) {
      await open();
      await button(page, "Workshop").tap();
      await page.getByRole("button", { name: "Drafts" }).tap();
      await button(page, `More for ${name}`).tap();
      await button(page, "History").tap();
      const versions = page.getByRole("list", { name: `History of ${name}` });
      await versions.waitFor();
      const earlier = [];
      for (const version of await versions.getByRole("listitem").all()) {
        await version.locator(".entry").tap();
        earlier.push(await version.locator("code").textContent());
      }
      await dialog("Drafts").getByRole("button", { name: new RegExp(`^${name} `) }).tap();
      await page.getByRole("button", { name: `Drafts ${name}` }).waitFor();
      return [(await page.locator(".cm-line").allTextContents()).join("\n"), ...earlier];
    },

    /** Starts a run with the player's own mods and tuning, and touches nothing more. */
    async idleRun(seed: number) {
      await open(`?seed=${seed}`);
      await page.touchscreen.tap(270, 500);
      return phase("over").evaluate(({ dataset }) => ({
        ticks: Number(dataset.tick),
        score: Number(dataset.score),
      }));
    },

    async restore(buffer: Uint8Array) {
      await show("Import");
      const file = { name: "mine.backup.txt", mimeType: "text/plain", buffer };
      await page.getByLabel("Restore").setInputFiles(file);
      await page.getByText(/^Restored /).waitFor();
    },

    async withdraw(name: string) {
      await show("Gallery");
      await page.getByText("Published by you").tap();
      const entry = page.getByRole("group", { name, exact: true });
      await button(entry, "Withdraw…").tap();
      await button(page, "Withdraw this version").tap();
      await page.getByText(`Withdrew ${name}`).waitFor();
    },
  };
}
