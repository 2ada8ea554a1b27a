/** Makes parcels of what is on this device. */
import { isPartOfSkin } from "../../../core/assets/mod.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import type { Parcel } from "../../../core/share/mod.ts";
import type { Arcade } from "../arcade.ts";
import { type Catalogue, importedBy } from "../catalogue.ts";
import type { Rules } from "../storage/records.ts";

/** Some plugins, with each guest that they need. */
export function packPlugins(plugins: readonly Plugin[], catalogue: Catalogue): Parcel {
  const guests = [...importedBy(plugins, catalogue), ...plugins.filter(isGuest)];
  return { guests: guests.map(({ guest }) => guest) };
}

/** A whole way of playing: the game, its mods, its tuning, and its seed if that is fixed. */
export function packRules({ plugins, tuning = {}, seed }: Rules, catalogue: Catalogue): Parcel {
  const [{ name: game }] = plugins;
  const defaults = catalogue.games[game];
  const builtIn = plugins
    .filter((plugin) => !isGuest(plugin) && !(plugin.cosmetic && defaults.includes(plugin.name)))
    .filter((plugin) => !isPartOfSkin(plugin, plugins))
    .map(({ name }) => name);
  const chosen = Object.entries(tuning).filter(([, values]) => Object.keys(values).length);
  return {
    ...packPlugins(plugins, catalogue),
    game,
    builtIn,
    tuning: Object.fromEntries(chosen),
    seed,
  };
}

/** Opens the share sheet, which loads on first use. */
export function share({ notify }: Arcade, parcel: Parcel, title: string): void {
  import("./sheet.tsx")
    .then(({ showShareSheet }) => showShareSheet(parcel, title))
    .catch(({ message }) => notify(`Could not share it: ${message}`));
}
