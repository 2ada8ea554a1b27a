/** The buttons and the notice that lie over the game. */
import { h, render } from "preact";
import type { Page } from "../../boot/mod.ts";
import type { App } from "../../state/mod.ts";
import { chip, NoticeArea } from "../../ui/mod.ts";

export function showMenuBar(app: App, page: Page, restart: () => void): void {
  const restarting = chip("Restart", restart);
  restarting.classList.add("restart");
  page.menuBar.append(restarting, chip("Menu", () => app.open({ screen: "home", tab: "play" })));
  app.opening.subscribe((count) => page.main.ariaBusy = count ? "true" : null);
}

export function showNotices(app: App, element: HTMLElement): void {
  render(h(NoticeArea, { app }), element);
}
