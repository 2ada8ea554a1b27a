/**
 * The menu: one dialog, with a screen for each tab. It loads on first use, and knows no game.
 * @module
 */
import { useEffect, useState } from "preact/hooks";
import type { Plugin } from "../../../core/plugin.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { useHost } from "../gallery/host.ts";
import { Gallery } from "../gallery/tab.tsx";
import { showDialog } from "./dialog.ts";
import { Games } from "./games.tsx";
import { Import } from "./import.tsx";
import { Mods } from "./mods.tsx";
import { Records } from "./records.tsx";
import { Settings } from "./settings.tsx";
import { Tuning } from "./tuning.tsx";

const SCREENS = { Games, Mods, Gallery, Import, Tuning, Records, Settings };
const TABS = ["Games", "Mods", "Gallery", "Import", "Tuning", "Records", "Settings"] as const;

export type Tab = typeof TABS[number];

export async function openMenu(arcade: Arcade, tab: Tab): Promise<void> {
  const { page, stage, catalogue: { PLUGINS, loadPlugin } } = arcade.booted;
  const loading = Promise.all(Object.keys(PLUGINS).map(loadPlugin));
  const [builtIn] = await Promise.all([loading, loadStyles("menu.css")]);
  if (document.querySelector("dialog.menu")) return;
  stage.pause();
  // The dialog gives the focus back when it closes. From here, Space plays and does not reopen it.
  page.prompt.focus();
  showDialog("menu", "Menu", (close) => <Menu {...{ arcade, builtIn, close }} first={tab} />);
}

interface MenuProps {
  arcade: Arcade;
  builtIn: Plugin[];
  first: Tab;
  close(): void;
}

function Menu({ arcade, builtIn, first, close }: MenuProps) {
  const [tab, setTab] = useState(first);
  const host = useHost();
  const [, setChanges] = useState(0);
  useEffect(() => {
    arcade.onChange = () => setChanges((changes) => changes + 1);
    return () => arcade.onChange = undefined;
  }, [arcade]);

  const { guests } = arcade.catalogue();
  const replaced = new Set(guests.map(({ name }) => name));
  const catalogue = [...builtIn.filter(({ name }) => !replaced.has(name)), ...guests];
  const tabs = TABS.filter((name) => name !== "Gallery" || host.gallery || name === tab);
  const Screen = SCREENS[tab];
  return (
    <>
      <section key={tab} aria-labelledby="menu-title" tabIndex={0}>
        <h2 id="menu-title">{tab}</h2>
        <Screen {...{ arcade, catalogue, host, close }} />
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
