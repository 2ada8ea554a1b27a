/** Switches each plugin on or off. */
import { isPartOfSkin, skinsOf } from "../../../core/assets/mod.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import { isService } from "../catalogue.ts";
import { isOn, needsOf } from "../line-up.ts";
import { packRules, share } from "../share/pack.ts";
import { Switch } from "./fields.tsx";
import { GuestTools } from "./guest-tools.tsx";
import { type ScreenProps, titleOf } from "./screen.ts";

export function Mods({ arcade, catalogue }: ScreenProps) {
  const { settings, rules } = arcade;
  const [game] = rules.plugins;
  const defaults = arcade.catalogue().games[game.name] ?? [];
  const chosen = settings.get("mods");
  const known = new Set(catalogue.map(({ name }) => name));
  const mods = catalogue.filter(({ name, field }) => !field && !isService(name))
    .filter((plugin) => isGuest(plugin) || !isPartOfSkin(plugin, catalogue));
  const needs = (plugin: Plugin, { name }: Plugin) =>
    needsOf(plugin).some((needed) => needed.name === name);
  const fits = (plugin: Plugin) =>
    needsOf(plugin).every(({ name, field }) => field ? name === game.name : known.has(name));

  /** Switching on brings what it requires, and switching off takes what requires it. */
  function flip(plugin: Plugin, on: boolean): void {
    const next = { ...chosen };
    for (const other of mods) {
      if (other !== plugin && !(on ? needs(plugin, other) : needs(other, plugin))) continue;
      if (on === defaults.includes(other.name)) delete next[other.name];
      else next[other.name] = on;
    }
    // Whoever switches on a mod with one skin in it wants to wear that skin.
    const skins = on ? skinsOf([plugin]) : [];
    arcade.choose({ mods: next, ...skins.length === 1 && { skin: skins[0].name } });
  }

  const group = (heading: string, help: string, plugins: Plugin[]) =>
    plugins.length > 0 && (
      <>
        <h3>{heading}</h3>
        <p>{help}</p>
        {plugins.map((plugin) => (
          <div key={plugin.name}>
            <Switch
              label={titleOf(plugin)}
              on={fits(plugin) && isOn(plugin.name, chosen, defaults)}
              disabled={!fits(plugin)}
              onChange={(on) => flip(plugin, on)}
            >
              {plugin.description}
              <Requirements plugin={plugin} />
            </Switch>
            {isGuest(plugin) && <GuestTools arcade={arcade} plugin={plugin} />}
          </div>
        ))}
      </>
    );

  // The debug tools have their switch in Settings.
  const builtIn = mods.filter((plugin) => !isGuest(plugin) && plugin.name !== "debug");
  const send = () => share(arcade, packRules(rules, arcade.catalogue()), titleOf(game));
  return (
    <>
      {arcade.trouble && <p class="news problem" role="alert">{arcade.trouble}</p>}
      <div class="buttons">
        <button type="button" class="chip primary" onClick={send}>Share this set-up</button>
      </div>
      {group("Yours", "Kept or visiting. These run in the sandbox.", mods.filter(isGuest))}
      {group(
        "Rules",
        "Switching one starts a new run. Each set of rules has records of its own.",
        builtIn.filter((plugin) => fits(plugin) && !plugin.cosmetic),
      )}
      {group(
        "Looks and sound",
        "These only watch, so your run and your records carry on.",
        builtIn.filter((plugin) => fits(plugin) && plugin.cosmetic),
      )}
      {group(
        "For other games",
        "Pick their game to switch these on.",
        builtIn.filter((plugin) => !fits(plugin)),
      )}
    </>
  );
}

function Requirements({ plugin: { requires = [] } }: { plugin: Plugin }) {
  const titles = requires.filter(({ name }) => !isService(name)).map(titleOf);
  return titles.length > 0 ? <i>Requires {titles.join(" and ")}.</i> : null;
}
