/** The buttons and the notice that lie over the game. */
import { effect } from "@preact/signals";
import { h, render } from "preact";
import type { Page } from "../../boot/mod.ts";
import { type App, type MenuTab, WORKSHOP_FRAGMENT } from "../../state/mod.ts";
import { chip, NoticeBar, openDialogs } from "../../ui/mod.ts";

const TABS: readonly MenuTab[] = ["Games", "Mods", "Settings"];

export function showMenuBar(app: App, page: Page, restart: () => void): void {
  const restarting = chip("Restart", restart);
  restarting.classList.add("restart");
  const leaving = chip("Leave", () => app.playOwn().catch(app.report));
  leaving.classList.add("leave");
  page.menuBar.append(
    restarting,
    leaving,
    ...TABS.map((tab) => chip(tab, () => app.open({ screen: "menu", tab }).catch(app.report))),
    chip("Workshop", () => location.hash = WORKSHOP_FRAGMENT),
  );
  app.opening.subscribe((count) => page.main.ariaBusy = count ? "true" : null);
  effect(() => void page.main.classList.toggle("can-leave", app.playing.value.mode.kind !== "own"));
}

/** A dialog covers the page, so it shows the notice itself, if it has room. */
export function showNotices(app: App, element: HTMLElement): void {
  openDialogs.subscribe(({ length }) => render(length ? null : h(NoticeBar, { app }), element));
}
