/**
 * The menu: one dialog, with a screen for each tab. It loads on first use, and knows no game.
 * @module
 */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Plugin } from "../../../core/plugin.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { Games } from "./games.tsx";
import { Mods } from "./mods.tsx";
import { Records } from "./records.tsx";
import { Settings } from "./settings.tsx";
import { Tuning } from "./tuning.tsx";

const SCREENS = { Games, Mods, Tuning, Records, Settings };
const TABS = ["Games", "Mods", "Tuning", "Records", "Settings"] as const;

export type Tab = typeof TABS[number];

export async function openMenu(arcade: Arcade, tab: Tab): Promise<void> {
  const { PLUGINS, loadPlugin } = arcade.booted.catalogue;
  const loading = Promise.all(Object.keys(PLUGINS).map(loadPlugin));
  const [catalogue] = await Promise.all([loading, loadStyles("menu.css")]);
  if (document.querySelector("dialog.menu")) return;
  arcade.booted.stage.pause();

  const dialog = document.createElement("dialog");
  dialog.className = "menu";
  dialog.setAttribute("aria-label", "Menu");
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  // The menu fills the dialog, so only a tap on the backdrop has the dialog as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  render(<Menu {...{ arcade, catalogue }} first={tab} close={() => dialog.close()} />, dialog);
  document.body.append(dialog);
  dialog.showModal();
}

interface MenuProps {
  arcade: Arcade;
  catalogue: Plugin[];
  first: Tab;
  close(): void;
}

function Menu({ arcade, catalogue, first, close }: MenuProps) {
  const [tab, setTab] = useState(first);
  const [, setChanges] = useState(0);
  useEffect(() => {
    arcade.onChange = () => setChanges((changes) => changes + 1);
    return () => arcade.onChange = undefined;
  }, [arcade]);

  const Screen = SCREENS[tab];
  return (
    <>
      <section key={tab} aria-labelledby="menu-title" tabIndex={0}>
        <h2 id="menu-title">{tab}</h2>
        <Screen {...{ arcade, catalogue, close }} />
      </section>
      <nav aria-label="Screens">
        {TABS.map((name) => (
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
