/** Writes guests, and finds its way round the dialogs that send and receive them. */
import type { Page } from "playwright-core";
import { startRun } from "../../core/run.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { readExamples } from "../examples.ts";
import { makeLink } from "../../site/formats/share/mod.ts";
import { ROOT } from "../scratch.ts";
import type { PhoneOptions, Rig } from "./harness.ts";
import { menuOn } from "./menu.ts";

export const SEED = 3;

/** A guest with these `fields` in its definition, and `top` ahead of it. */
export function guest(name: string, fields = "", top = "") {
  const source = `import { definePlugin, defineEvent, defineSound } from "dino";
import runner from "dino/runner";
${top}
export default definePlugin({
  name: "${name}",
  ${fields}
});
`;
  return { file: `${name}.ts`, source };
}

/** One of the examples, as a stranger would send it. */
export function example(name: string) {
  return readExamples(ROOT).find(({ file }) => file === `${name}.ts`);
}

export const TAILWIND = guest(
  "tailwind",
  `description: "A point for each tick.",
  author: "The tests",
  requires: [runner],
  update(game) { game.use(runner).bonus += 1; },`,
);

export const evaluate = async ({ source }) =>
  (await import(`data:application/typescript,${encodeURIComponent(source)}`)).default;

/** A run with no sandbox and no page, in which nothing is pressed. */
export async function headless(mods, { game = GAMES.runner, ...setup } = {}) {
  const plugins = await Promise.all([...game.map(loadPlugin), ...mods]);
  const run = startRun({ plugins, seed: SEED, ...setup });
  while (!run.over) run.step([0]);
  const { tick, score, hash } = run.summary();
  return { tick, score, hash };
}

/** Opens a link, or just its fragment, in the app that is already there. */
export async function follow(page: Page, link: string) {
  await page.evaluate((hash) => location.hash = hash, new URL(link, page.url()).hash);
}

/** Opens a link and taps Play, until the plugin of this name is on the stage. */
export async function playLink(page: Page, link: string, name: string) {
  await follow(page, link);
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await page.locator(`body:not(:has(dialog)) [data-plugins~=${name}]`).waitFor();
}

/** A phone with the app open. */
export async function friend(rig: Rig, options: PhoneOptions = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const phone = await rig.phone({ permissions, ...options });
  const { page, phase } = phone;
  const menu = menuOn(page);
  const received = page.getByRole("dialog", { name: "Sent to you" });
  const answer = (name: string) => received.getByRole("button", { name, exact: true });
  const open = () => phone.open(`?seed=${SEED}`);
  await open();

  async function receive(parcel) {
    await follow(page, makeLink(parcel, rig.site.url));
    await received.waitFor();
  }

  async function leave(button: string) {
    await answer(button).tap();
    await received.waitFor({ state: "detached" });
  }

  async function keep() {
    await answer("Keep").tap();
    await answer("Kept").waitFor();
  }

  async function start() {
    await phase("start");
    const { width, height } = page.viewportSize();
    await page.touchscreen.tap(width * 0.7, height * 0.6);
  }

  return {
    ...phone,
    open,
    menu,
    received,
    answer,
    follow: (link: string) => follow(page, link),
    receive,
    leave,
    keep,
    start,
    notice: page.locator(".notice"),
    sheet: page.locator("dialog.share"),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    switchOf: (title: string) => menu.dialog.getByRole("switch", { name: title }),
    async visit(parcel) {
      await receive(parcel);
      await leave("Play");
    },
    async own(...guests) {
      await receive({ guests });
      await keep();
      await leave("Close");
    },
    /** Opens a link, a backup or a plugin's code, from the Discover tab. */
    async paste(text: string) {
      await menu.show("Discover");
      await menu.control("button", "Paste a link").tap();
      await menu.dialog.getByRole("textbox").fill(text);
      await menu.control("button", "Open").tap();
    },
    /** Opens the screen of a guest, through the mix of the same name. */
    async tools(title: string) {
      await menu.showMix(title);
      await menu.control("button", `About ${title}`).tap();
      await page.locator("dialog.plugin").waitFor();
    },
    /** Starts the run, touches nothing more, and gives its result. */
    async playOut() {
      await start();
      await phase("over");
      return page.locator("[data-game]").evaluate(({ dataset: { tick, score, hash } }) => (
        { tick: Number(tick), score: Number(score), hash }
      ));
    },
  };
}
