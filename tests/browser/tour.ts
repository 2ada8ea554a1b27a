/** A walk through each screen that a player meets, for the tests of layout and accessibility. */
import { makeLink } from "../../site/formats/mod.ts";
import type { PhoneOptions, Rig } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { player } from "./player.ts";
import { example, follow } from "./share.ts";

const fixture = (path: string) =>
  Deno.readTextFileSync(new URL(`../fixtures/${path}`, import.meta.url)).trim();

/** `say` gives the text that the phone's language has for an English message. */
export async function tour(rig: Rig, options: PhoneOptions, stop, say = (text: string) => text) {
  const { page, ...game } = await player(rig, { checks: false, ...options });
  const { dialog } = menuOn(page);
  const button = (name: string, within = page) =>
    within.getByRole("button", { name: say(name), exact: true }).first();
  const depth = () => page.locator("dialog").count();

  /** Opens something, stops at it, and goes Back. */
  async function visit(name: string, open: () => Promise<unknown>, inside = async () => {}) {
    const before = await depth();
    await open();
    await page.locator("dialog").nth(before).waitFor();
    await inside();
    await stop(name, page);
    await page.evaluate(() => history.back());
    await page.locator("dialog").nth(before).waitFor({ state: "detached" });
  }
  const press = (name: string) => () => button(name, dialog).tap();
  const shows = (name: string) => () => button(name, dialog).waitFor();

  await stop("start", page);
  await game.start();
  await game.frames(20);
  await stop("running", page);
  await game.pause();
  await stop("paused", page);
  await game.resume();
  await game.crash();
  await game.frames(60);
  await stop("over", page);
  await visit("replay", () => button("Watch").tap(), shows("Race it"));
  await visit("share", () => button("Beat my run").tap());

  const sent = {
    guests: [example("meteors")],
    game: "runner",
    builtIn: ["runner", "pterodactyls", "double-jump", "coins"],
    tuning: { runner: { gravity: 1400 } },
  };
  await visit("received", () => follow(page, makeLink(sent, rig.site.url)), async () => {
    await press("Keep")();
    await shows("Kept")();
  });
  await visit("challenge", () => follow(page, fixture("replays/runner-link-1.txt")), shows("Play"));

  await button("Menu").tap();
  const tab = (name: string) => button(name, page.locator("nav.tabs")).tap();
  await tab("Play");
  await dialog.locator(".mix-card").first().waitFor();
  await stop("play tab", page);
  await visit("mix's records", press("Dino Run"), async () => {
    await dialog.getByRole("switch").first().waitFor();
    await stop("mix", page);
    await press("Tuning")();
    await stop("tuning", page);
    await press("Records")();
  });
  await visit("records", press("All records"));
  await tab("Create");
  await stop("create tab", page);
  await tab("Discover");
  await stop("discover tab", page);
  await visit("paste", press("Paste a link"));
  await tab("Settings");
  await stop("settings tab", page);
  await visit(
    "workshop",
    () => follow(page, "#workshop"),
    () => page.locator(".cm-editor").waitFor(),
  );

  // A split screen and a tall field each put the card and its buttons somewhere else.
  for (
    const [name, mix, start] of [["race", "Dino Run", "Race a friend"], [
      "pong",
      "Dino Pong",
      "Play",
    ]]
  ) {
    if (!await depth()) await button("Menu").tap();
    await tab("Play");
    await press(mix)();
    await button(start, page.locator("dialog.mix")).tap();
    await page.locator("dialog").first().waitFor({ state: "detached" });
    await game.phase("start");
    await game.start();
    // A bat in the corner soon loses.
    await page.keyboard.down("ArrowLeft");
    await game.crash();
    await page.keyboard.up("ArrowLeft");
    await game.frames(60);
    await stop(`${name} over`, page);
  }
}
