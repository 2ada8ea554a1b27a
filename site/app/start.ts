/** All that follows the first frame: the controls, the menus' buttons, and the offline copy. */
import { type Arcade, openArcade } from "./arcade.ts";
import { loadStyles } from "./assets.ts";
import type { Booted } from "./boot/mod.ts";
import { chip } from "./chip.ts";
import type { Tab } from "./menu/mod.tsx";
import { createNotifier } from "./play/notice.ts";

const SHELF: readonly Tab[] = ["Games", "Mods", "Settings"];

export async function start(booted: Booted): Promise<void> {
  const { page, stage, early } = booted;
  const notify = createNotifier(page.notice);
  const [arcade] = await Promise.all([openArcade(booted, notify), loadStyles("play.css")]);

  const restart = chip("Restart", arcade.cabinet.restart);
  restart.classList.add("restart");
  page.shelf.append(restart, ...SHELF.map((tab) => chip(tab, () => showMenu(arcade, tab))));
  for (const part of page.main.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  arcade.cabinet.listen();
  page.main.classList.add("ready");
  if (early.pressed) stage.start(performance.now());

  const { keepOffline } = await import("./offline/mod.ts");
  keepOffline(page.shelf, notify);
}

function showMenu(arcade: Arcade, tab: Tab): void {
  import("./menu/mod.tsx")
    .then(({ openMenu }) => openMenu(arcade, tab))
    .catch(() => arcade.notify("Could not load the menu. Check the network, then reload."));
}
