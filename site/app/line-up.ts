/** Turns the player's choices into the plugins and tuning of a run. */
import { tuningProblem, type TuningValues } from "../../core/kernel/tuning.ts";
import type { Plugin } from "../../core/plugin.ts";
import type { Tuning } from "../../core/setup.ts";
import type { Booted } from "./boot/mod.ts";
import type { SettingsStore } from "./storage/settings.ts";

export type Catalogue = Booted["catalogue"];

/** The game, then each plugin that is switched on and has all that it requires. */
export async function choosePlugins(
  { GAMES, PLUGINS, loadPlugin }: Catalogue,
  game: string,
  settings: SettingsStore,
): Promise<Plugin[]> {
  const mods = settings.get("mods");
  const names = [...new Set([...GAMES[game], ...Object.keys(PLUGINS)])].filter((name) =>
    Object.hasOwn(GAMES, name) ? name === game : mods[name] ?? GAMES[game].includes(name)
  );
  const plugins = await Promise.all(names.map(loadPlugin));
  return plugins.filter((plugin) => needsOf(plugin).every(({ name }) => names.includes(name)));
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
