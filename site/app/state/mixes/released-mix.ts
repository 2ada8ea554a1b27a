/** One game's mix, from the first release's settings. Only a device that has those loads this. */
import { isGuest } from "../../../../core/guest.ts";
import {
  type Catalogue,
  dropUnfitTuning,
  gameOf,
  isService,
  type Mix,
  requirementsOf,
  withImports,
  withMatchingMode,
} from "../../../session/mod.ts";
import type { SettingsStore } from "../settings.ts";

/** The game, with each plugin that is switched on and has all that it requires. */
export async function mixOfSettings(
  settings: SettingsStore,
  catalogue: Catalogue,
  game: string,
): Promise<Mix> {
  const { games, names, guests, load } = catalogue;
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
  // A mod that is off keeps its values too, for when it is next switched on.
  const tuned = await Promise.all(
    Object.keys(settings.get("tuning")).filter((name) => names.includes(name)).map(load),
  );
  const tuning = tuned.filter((plugin) => on.includes(plugin.name) || gameOf([plugin]) === game)
    .map(({ name }) => [name, settings.get("tuning")[name]]);
  const mix = await dropUnfitTuning({
    game,
    mode: settings.get("presets")[game],
    mods: on.filter((name) => !usual.includes(name)),
    without: usual.filter((name) => !on.includes(name) && !isService(name)),
    tuning: Object.fromEntries(tuning),
    guests: withImports(plugins.filter(isGuest), guests),
  }, catalogue);
  return withMatchingMode(mix, await load(game));
}
