/** Reading and changing a mix. Each change gives a new mix. */
import { skinsOf } from "../../core/assets/mod.ts";
import { type GuestPlugin, isGuest } from "../../core/guest.ts";
import type { TuningValues } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import { createCatalogue, hasSwitch, isService, usualPlugins } from "./catalogue.ts";
import { withImports } from "./guests.ts";
import type { Mix } from "./mix.ts";
import { requirementsOf } from "./requirements.ts";

/** The name of the game's chosen preset, or of its first. A game with no presets has no mode. */
export function modeOf({ mode = "" }: Mix, { presets = {} }: Plugin): string | undefined {
  return Object.hasOwn(presets, mode) ? mode : Object.keys(presets)[0];
}

/** What a mix sets for one plugin: its preset's values, under the mix's own. */
export function tuningOf(mix: Mix, plugin: Plugin): TuningValues {
  const { name, presets = {} } = plugin;
  const preset = name === mix.game ? modeOf(mix, plugin) : Object.keys(presets)[0];
  const own = mix.tuning && Object.hasOwn(mix.tuning, name) ? mix.tuning[name] : {};
  return { ...preset === undefined ? {} : presets[preset].tuning, ...own };
}

/** The mix's own values lie over the mode's, so those that any mode sets have to go. */
export function withMode(mix: Mix, game: Plugin, mode: string): Mix {
  const presets = Object.values(game.presets ?? {});
  const decided = presets.flatMap(({ tuning }) => Object.keys(tuning));
  const kept = Object.entries(mix.tuning?.[game.name] ?? {})
    .filter(([key]) => !decided.includes(key));
  // The first is the default, and two mixes that play alike should be equal.
  const chosen = mode === Object.keys(game.presets ?? {})[0] ? undefined : mode;
  return withTuning({ ...mix, mode: chosen }, game.name, Object.fromEntries(kept));
}

/** The keys that say which mode it is: the choices that some mode makes. They have no slider. */
export function modeKeys({ presets = {}, tuning = {} }: Plugin): string[] {
  const isSet = (key: string) => Object.values(presets).some(({ tuning }) => key in tuning);
  return Object.keys(tuning).filter((key) => "choices" in tuning[key] && isSet(key));
}

/** The value that a key has when the mix sets nothing but its mode. */
export function usualValue(mix: Mix, plugin: Plugin, key: string): number | string | undefined {
  return tuningOf({ ...mix, tuning: {} }, plugin)[key] ?? plugin.tuning?.[key]?.default;
}

/**
 * The same rules, under the mode that they are really played in. A file or a link can set a mode's
 * own keys, and say Wall where two will play. Of those keys, the first to be declared counts most.
 */
export function withMatchingMode(mix: Mix, game: Plugin): Mix {
  const chosen = tuningOf(mix, game);
  const valueOf = (key: string) => chosen[key] ?? game.tuning?.[key]?.default;
  let modes = Object.keys(game.presets ?? {});
  for (const key of modeKeys(game)) {
    const matching = modes.filter((mode) =>
      usualValue({ ...mix, mode }, game, key) === valueOf(key)
    );
    if (matching.length) modes = matching;
  }
  const matched = modes.some((mode) => mode === modeOf(mix, game))
    ? mix
    : { ...mix, mode: modes[0] };
  const own = Object.entries(game.tuning ?? {})
    .map(([key, knob]) => [key, chosen[key] ?? knob.default] as const)
    .filter(([key, value]) => value !== usualValue(matched, game, key));
  return withTuning(matched, game.name, Object.fromEntries(own));
}

/** Sets one key. A value that the mode gives anyway is not the mix's own. */
export function withValue(mix: Mix, plugin: Plugin, key: string, value: number | string): Mix {
  const { [key]: _replaced, ...others } = mix.tuning?.[plugin.name] ?? {};
  const isUsual = value === usualValue(mix, plugin, key);
  return withTuning(mix, plugin.name, isUsual ? others : { ...others, [key]: value });
}

/** Replaces the mix's own values for one plugin. */
export function withTuning(mix: Mix, plugin: string, values: TuningValues): Mix {
  const { [plugin]: _replaced, ...others } = mix.tuning ?? {};
  return { ...mix, tuning: Object.keys(values).length ? { ...others, [plugin]: values } : others };
}

export function hasMod(mix: Mix, name: string): boolean {
  const isUsual = usualPlugins(createCatalogue(mix.guests), mix.game).includes(name);
  return !!mix.mods?.includes(name) || (isUsual && !mix.without?.includes(name));
}

/**
 * Switching a mod on brings what it requires, and its skin if it has just one. Switching it off
 * takes what requires it. `known` is each plugin that can be chosen, in the order to list them.
 * `kept` is where a guest's imports may also come from.
 */
export function withMod(
  mix: Mix,
  mod: Plugin,
  on: boolean,
  known: readonly Plugin[],
  kept: readonly GuestPlugin[] = [],
): Mix {
  const requires = (plugin: Plugin, { name }: Plugin) =>
    requirementsOf(plugin).some((required) => required.name === name);
  const follows = (other: Plugin) =>
    other.name === mod.name || (on ? requires(mod, other) : requires(other, mod));
  const mods = known.filter(hasSwitch)
    .filter((other) => follows(other) ? on : hasMod(mix, other.name));

  const usual = usualPlugins(createCatalogue(mix.guests), mix.game);
  const names = mods.map(({ name }) => name);
  const game = known.filter(({ name }) => name === mix.game);
  const offered = on && !usual.includes(mod.name) ? skinsOf([mod]) : [];
  const stillOffered = skinsOf([...game, ...mods]).find(({ name }) => name === mix.skin);
  const importable = new Map([...kept, ...known.filter(isGuest)].map((each) => [each.name, each]));
  return {
    ...mix,
    mods: names.filter((name) => !usual.includes(name)),
    without: usual.filter((name) => name !== mix.game && !isService(name) && !names.includes(name)),
    guests: withImports([...game, ...mods].filter(isGuest), [...importable.values()]),
    skin: (offered.length === 1 ? offered[0] : stillOffered)?.name,
  };
}
