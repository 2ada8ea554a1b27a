/** The player's own mix of each game, which the settings hold as switches and tuning. */
import { isGuest } from "../../../core/guest.ts";
import {
  type Catalogue,
  dropUnfitTuning,
  hasMod,
  isService,
  type Mix,
  requirementsOf,
  withImports,
} from "../../session/mod.ts";
import type { SettingsStore } from "./settings.ts";

/** The game, with each plugin that is switched on and has all that it requires. */
export async function readOwnMix(
  settings: SettingsStore,
  { games, names, guests, load }: Catalogue,
  game: string,
): Promise<Mix> {
  const switches = settings.get("mods");
  const usual = games[game];
  const isOn = (name: string) =>
    Object.hasOwn(games, name)
      ? name === game
      : isService(name) || (Object.hasOwn(switches, name) ? switches[name] : usual.includes(name));
  const wanted = await Promise.all(
    names.filter((name) => isOn(name) && !isService(name)).map(load),
  );
  const plugins = wanted.filter((plugin) =>
    requirementsOf(plugin).every(({ name }) => names.includes(name) && isOn(name))
  );
  const on = plugins.map(({ name }) => name);
  const tuning = Object.entries(settings.get("tuning")).filter(([name]) => on.includes(name));
  return dropUnfitTuning({
    game,
    mode: settings.get("presets")[game],
    mods: on.filter((name) => !usual.includes(name)),
    without: usual.filter((name) => !on.includes(name) && !isService(name)),
    tuning: Object.fromEntries(tuning),
    guests: withImports(plugins.filter(isGuest), guests),
  });
}

/** Saves what differs between the two, so that the other games' choices stand. */
export function saveOwnMix(settings: SettingsStore, { games }: Catalogue, before: Mix, after: Mix) {
  const { game, mode } = after;
  const mods = { ...settings.get("mods") };
  const named = [before, after].flatMap(({ mods = [], without = [] }) => [...mods, ...without]);
  for (const name of named.filter((name) => hasMod(before, name) !== hasMod(after, name))) {
    if (hasMod(after, name) === games[game].includes(name)) delete mods[name];
    else mods[name] = hasMod(after, name);
  }
  const { [game]: _replaced, ...presets } = settings.get("presets");
  const otherTuning = Object.entries(settings.get("tuning"))
    .filter(([name]) => !Object.hasOwn(before.tuning ?? {}, name));
  settings.set({
    mods,
    presets: mode === undefined ? presets : { ...presets, [game]: mode },
    tuning: { ...Object.fromEntries(otherTuning), ...after.tuning },
    ...after.skin !== undefined && { skin: after.skin },
  });
}
