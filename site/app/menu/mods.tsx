/** Switches each plugin on or off. */
import type { Plugin } from "../../../core/plugin.ts";
import { needsOf } from "../line-up.ts";
import { Switch } from "./fields.tsx";
import { type ScreenProps, titleOf } from "./screen.ts";

export function Mods({ arcade, catalogue }: ScreenProps) {
  const { settings, rules: { plugins: [game] } } = arcade;
  const { GAMES } = arcade.booted.catalogue;
  const chosen = settings.get("mods");
  const mods = catalogue.filter((plugin) => !plugin.field);
  const needs = (plugin: Plugin, { name }: Plugin) =>
    needsOf(plugin).some((needed) => needed.name === name);
  const fits = (plugin: Plugin) =>
    needsOf(plugin).every(({ name, field }) => !field || name === game.name);
  const byDefault = (name: string) => GAMES[game.name].includes(name);

  /** Switching on brings what it requires, and switching off takes what requires it. */
  function flip(plugin: Plugin, on: boolean): void {
    const next = { ...chosen };
    for (const other of mods) {
      if (other !== plugin && !(on ? needs(plugin, other) : needs(other, plugin))) continue;
      if (on === byDefault(other.name)) delete next[other.name];
      else next[other.name] = on;
    }
    arcade.choose({ mods: next });
  }

  const list = (plugins: Plugin[]) =>
    plugins.map((plugin) => (
      <Switch
        key={plugin.name}
        label={titleOf(plugin)}
        on={fits(plugin) && (chosen[plugin.name] ?? byDefault(plugin.name))}
        disabled={!fits(plugin)}
        onChange={(on) => flip(plugin, on)}
      >
        {plugin.description}
        {!!plugin.requires?.length && <i>Requires {plugin.requires.map(titleOf).join(" and ")}.</i>}
      </Switch>
    ));

  return (
    <>
      <h3>Rules</h3>
      <p>Switching one starts a new run. Each set of rules has records of its own.</p>
      {list(mods.filter((plugin) => !plugin.cosmetic))}
      <h3>Looks and sound</h3>
      <p>These only watch, so your run and your records carry on.</p>
      {list(mods.filter((plugin) => plugin.cosmetic))}
    </>
  );
}
