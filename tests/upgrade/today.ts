/**
 * Where today's app shows each thing that a player keeps. When the screens change, this is the only
 * file of the upgrade test to change: each action must still give the same values.
 */

import type { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { backUp, restore } from "../browser/backups.ts";
import { menuOn } from "../browser/menu.ts";
import { playRegular, regularLink } from "../browser/regular.ts";
import { downloadBy, viewerOn } from "../browser/viewer.ts";

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

export function todayOn(page: Page, url: string) {
  const menu = menuOn(page);
  const isOn = (name: string) => page.getByRole("switch", { name, exact: true }).isChecked();
  const picked = (name: string) =>
    page.getByRole("group", { name, exact: true }).locator("label:has(:checked)").textContent();
  const phase = (name: string) => page.locator(`[data-game].ready[data-phase=${name}]`);

  async function open(query = "") {
    await page.goto("about:blank");
    await page.goto(url + query);
    await phase("start").waitFor();
  }

  async function showPlayTab() {
    await menu.done();
    await menu.show("Play");
  }

  /** Opens a part of the mix that the app has opened on. */
  async function showCurrentMix(part: "Mods" | "Tuning" | "Records") {
    if (!await page.locator("dialog.mix").count() || await page.locator("dialog").count() > 2) {
      await showPlayTab();
      await page.locator(".mix-card:has([aria-current=true])").tap();
    }
    await menu.control("button", part).tap();
  }

  const scoresIn = async (table: Locator) => {
    await table.locator(".results").waitFor();
    return (await table.locator(".results > li > b").allTextContents()).map(Number);
  };

  /** The score and the ticks are those that the viewer reaches, and not the file's claim. */
  async function watch(from: Locator) {
    await from.tap();
    const viewer = viewerOn(page);
    await viewer.shown();
    await page.keyboard.press("End");
    const ticks = Number(await viewer.bar.getAttribute("max"));
    await viewer.dialog.locator(`[aria-busy=false][data-shown^="${ticks} "]`).waitFor();
    const [, score] = await viewer.shown();
    const file = readFileSync(await downloadBy(viewer.button("Save")), "utf8");
    const { game, seed, inputs } = JSON.parse(file);
    await viewer.button("Close").tap();
    await viewer.dialog.waitFor({ state: "detached" });
    return { game, seed, score, ticks, inputs };
  }

  return {
    open,

    async settings() {
      await showCurrentMix("Tuning");
      const runner = await picked("Mode");
      const gravity = await page.getByRole("textbox", { name: "Gravity" }).inputValue();
      await menu.done();
      await menu.showMix("Dino Pong");
      const modes = { runner, pong: await picked("Mode") };
      await menu.done();
      // A phone shows its keys once one has been pressed.
      await page.keyboard.press("KeyQ");
      await menu.show("Settings");
      const volume = await menu.control("slider", "Volume").getAttribute("aria-valuetext");
      return {
        modes,
        gravity,
        skin: await picked("Skin"),
        motion: await picked("Motion"),
        side: await picked("Side for touch buttons"),
        volume: volume.replace("%", ""),
        sound: await isOn("Sound"),
        music: await isOn("Music"),
        cues: await isOn("Sound cues"),
        vibration: await isOn("Vibration"),
        jumpKey: await page.getByRole("button", { name: "jump, player 1" }).textContent(),
      };
    },

    async isModOn(title: string) {
      await showCurrentMix("Mods");
      return isOn(title);
    },

    /** The scores that the current mix shows as its own. */
    async currentScores() {
      await showCurrentMix("Records");
      return scoresIn(menu.dialog);
    },

    async daily() {
      await showPlayTab();
      const card = await page.getByRole("article", { name: "Daily course" }).textContent();
      const number = (pattern: RegExp) => Number(pattern.exec(card)?.[1]);
      return { best: number(/best: (\d+)/), streak: number(/Streak: (\d+)/) };
    },

    /** Each table that has scores, in any order. */
    async records() {
      await showPlayTab();
      await button(page, "All records").tap();
      const tables = [];
      for (const game of ["Dino Run", "Dino Pong"]) {
        await page.locator("dialog.records").getByRole("radio", { name: game }).tap();
        await page.locator(".folded-table", { hasText: game }).first().waitFor();
        for (const table of await page.locator(".folded-table").all()) {
          await table.locator("summary").tap();
          const scores = await scoresIn(table);
          const replays = {};
          for (const slot of ["best", "latest"]) {
            const offer = button(table, `Watch ${slot}`);
            if (await offer.count()) replays[slot] = await watch(offer);
          }
          tables.push({ scores, replays });
        }
      }
      return tables;
    },

    /** A kept plugin's source. */
    async source(title: string) {
      await showCurrentMix("Mods");
      await button(page, `About ${title}`).tap();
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
      await menu.show("Create");
      await button(page, `More for ${name}`).tap();
      const versions = page.locator(".versions");
      await versions.waitFor();
      const earlier = [];
      for (const version of await versions.getByRole("listitem").all()) {
        await version.locator(".entry").tap();
        earlier.push(await version.locator(".source code").textContent());
      }
      await menu.control("button", "Close").tap();
      await menu.control("button", new RegExp(`^${name} `)).tap();
      await page.getByRole("button", { name: `Projects ${name}` }).waitFor();
      await page.locator(".cm-line").first().waitFor();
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

    /** Plays a game that counts its runs in its save, and gives the count. */
    async countRun() {
      await open(regularLink());
      await menu.play();
      return playRegular(page);
    },

    backUp: () => backUp(page),
    restore: (buffer: Buffer) => restore(page, buffer),

    async withdraw(name: string) {
      await menu.show("Discover");
      await page.getByText("Published by you").tap();
      const entry = page.getByRole("group", { name, exact: true });
      await button(entry, "Withdraw…").tap();
      await button(page, "Withdraw this version").tap();
      await page.getByText(`Withdrew ${name}`).waitFor();
    },
  };
}
