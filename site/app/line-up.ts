/** Turns the player's choices into the plugins and tuning of a run. */
import { dressPlugins } from "../../core/assets/mod.ts";
import { tuningProblem, type TuningValues } from "../../core/kernel/tuning.ts";
import type { Plugin } from "../../core/plugin.ts";
import type { Tuning } from "../../core/setup.ts";
import { type Catalogue, isService } from "./catalogue.ts";
import type { Settings, SettingsStore } from "./storage/settings.ts";

/** The game, then each plugin that is switched on and has all that it requires, then services. */
export async function choosePlugins(
  { games, names: known, load }: Catalogue,
  game: string,
  settings: SettingsStore,
): Promise<Plugin[]> {
  const mods = settings.get("mods");
  const names = [...new Set([...games[game], ...known])].filter((name) =>
    Object.hasOwn(games, name) ? name === game : isOn(name, mods, games[game])
  );
  const wanted = await Promise.all(names.filter((name) => !isService(name)).map(load));
  const plugins = wanted.filter((plugin) =>
    needsOf(plugin).every(({ name }) => names.includes(name) || isService(name))
  );
  const services = new Set(plugins.flatMap(needsOf).map(({ name }) => name).filter(isService));
  const chosen = [...plugins, ...await Promise.all([...services].map(load))];
  const find = (name: string) => isOn(name, mods, [name]) ? load(name) : undefined;
  return dressPlugins(chosen, settings.get("skin"), find);
}

export function isOn(name: string, mods: Settings["mods"], defaults: readonly string[]): boolean {
  return Object.hasOwn(mods, name) ? mods[name] : defaults.includes(name);
}

/** All that a plugin requires, directly or not. */
export function needsOf(plugin: Plugin): Plugin[] {
  return (plugin.requires ?? []).flatMap((needed) => [...needsOf(needed), needed]);
}

/** The name of a game's chosen preset, or of its first. */
export function presetOf({ name, presets = {} }: Plugin, settings: SettingsStore): string {
  const chosen = settings.get("presets")[name];
  return Object.hasOwn(presets, chosen) ? chosen : Object.keys(presets)[0] ?? "";
}

/** Each plugin's preset, with the player's own values over it. One that no longer fits is left out. */
export function chooseTuning(plugins: readonly Plugin[], settings: SettingsStore): Tuning {
  const own = settings.get("tuning");
  return Object.fromEntries(plugins.map((plugin): [string, TuningValues] => {
    const { name, presets, tuning: knobs = {} } = plugin;
    const fitting = Object.entries(own[name] ?? {}).filter(([key, value]) =>
      Object.hasOwn(knobs, key) && !tuningProblem(knobs[key], value)
    );
    return [name, {
      ...presets?.[presetOf(plugin, settings)]?.tuning,
      ...Object.fromEntries(fitting),
    }];
  }));
}
