/** All that follows the first frame: the controls, the menus' buttons, and the offline copy. */
import type { Replay } from "../../core/replay/replay.ts";
import type { Parcel } from "../../core/share/mod.ts";
import type { Arcade } from "./arcade.ts";
import { loadStyles } from "./assets.ts";
import { remindToBackUp } from "./backup/reminder.ts";
import type { Booted } from "./boot/mod.ts";
import { chip } from "./chip.ts";
import { watchDebugKeys } from "./debug/switch.ts";
import type { Tab } from "./menu/mod.tsx";
import { openArcade } from "./open-arcade.ts";
import { createNotifier } from "./play/notice.ts";
import { watchIncoming } from "./share/incoming.ts";
import { goToWorkshop, watchRoute } from "./workshop/route.ts";

const SHELF: readonly Tab[] = ["Games", "Mods", "Settings"];

export async function start(booted: Booted): Promise<void> {
  const { page, stage, early } = booted;
  const notify = createNotifier(page.notice);
  const [arcade] = await Promise.all([openArcade(booted, notify, receive), loadStyles("play.css")]);

  const restart = chip("Restart", arcade.cabinet.restart);
  restart.classList.add("restart");
  const leave = chip("Leave", () => arcade.visit());
  leave.classList.add("leave");
  page.shelf.append(restart, leave, ...SHELF.map((tab) => chip(tab, () => showMenu(arcade, tab))));
  page.shelf.append(chip("Workshop", goToWorkshop));
  for (const part of page.main.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  arcade.cabinet.listen();
  page.main.classList.add("ready");
  remindToBackUp(arcade);
  watchIncoming(arcade);
  watchDebugKeys(arcade);
  watchRoute(arcade, async () => (await import("./workshop/mod.tsx")).openWorkshop(arcade));
  if (early.pressed) stage.start(performance.now());

  const { keepOffline } = await import("./offline/mod.ts");
  keepOffline(page.shelf, notify);
}

async function receive(arcade: Arcade, parcel: Parcel | Replay): Promise<void> {
  // The sandbox can take a second or two to load.
  const { main } = arcade.booted.page;
  main.ariaBusy = "true";
  try {
    if ("inputs" in parcel) {
      const { showChallenge } = await import("./challenge/mod.ts");
      return await showChallenge(arcade, parcel);
    }
    const { showParcel } = await import("./share/received.tsx");
    await showParcel(arcade, parcel);
  } finally {
    main.ariaBusy = null;
  }
}

function showMenu(arcade: Arcade, tab: Tab): void {
  import("./menu/mod.tsx")
    .then(({ openMenu }) => openMenu(arcade, tab))
    .catch(() => arcade.notify("Could not load the menu. Check the network, then reload."));
}
