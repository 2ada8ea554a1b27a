/**
 * The menu: one dialog, with a screen for each tab. It loads on first use, and knows no game.
 * @module
 */
import { useState } from "preact/hooks";
import type { Plugin } from "../../../../core/mod.ts";
import { createCatalogue } from "../../../session/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import { type App, host, type MenuTab } from "../../state/mod.ts";
import { showDialog } from "../../ui/mod.ts";
import { Gallery } from "./gallery.tsx";
import { Games } from "./games.tsx";
import { Import } from "./import.tsx";
import { Mods } from "./mods.tsx";
import { Records } from "./records.tsx";
import { Settings } from "./settings.tsx";
import { Tuning } from "./tuning.tsx";

const SCREENS = { Games, Mods, Gallery, Import, Tuning, Records, Settings };
const TABS = ["Games", "Mods", "Gallery", "Import", "Tuning", "Records", "Settings"] as const;

export async function showMenu(app: App, tab: MenuTab): Promise<void> {
  const { names, load } = createCatalogue();
  const [builtIn] = await Promise.all([Promise.all(names.map(load)), loadStyles("menu.css")]);
  if (document.querySelector("dialog.menu")) return;
  showDialog("menu", "Menu", (close) => <Menu {...{ app, builtIn, close }} first={tab} />);
}

interface MenuProps {
  app: App;
  builtIn: Plugin[];
  first: MenuTab;
  close(): void;
}

function Menu({ app, builtIn, first, close }: MenuProps) {
  const [tab, setTab] = useState(first);
  const { guests } = app.catalogue.value;
  const replaced = new Set(guests.map(({ name }) => name));
  const catalogue = [...builtIn.filter(({ name }) => !replaced.has(name)), ...guests];
  const tabs = TABS.filter((name) => name !== "Gallery" || host.value.gallery || name === tab);
  const Screen = SCREENS[tab];
  return (
    <>
      <section key={tab} aria-labelledby="menu-title" tabIndex={0}>
        <h2 id="menu-title">{tab}</h2>
        <Screen {...{ app, catalogue, close }} />
      </section>
      <nav aria-label="Screens">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab ? "page" : undefined}
            autofocus={name === first}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <button type="button" class="chip done" onClick={close}>Done</button>
    </>
  );
}
