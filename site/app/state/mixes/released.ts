/** The first release had no mixes, but one set of switches and tuning for all games. */
import type { Catalogue } from "../../../session/mod.ts";
import type { SettingsStore } from "../settings.ts";
import type { SavedMix } from "./saved-mix.ts";
import type { Mixes } from "./store.ts";

/**
 * Makes a mix of each game that those settings changed, and clears them. A backup of that release
 * brings them back, so this is called after a restore too.
 *
 * @returns Each game's mix, or none if there were no such settings.
 */
export async function adoptReleasedSettings(
  settings: SettingsStore,
  mixes: Mixes,
  catalogue: Catalogue,
): Promise<SavedMix[]> {
  if (!Object.keys({ ...settings.get("mods"), ...settings.get("tuning") }).length) return [];
  const { mixOfSettings } = await import("./released-mix.ts");
  const games = Object.keys(catalogue.games);
  const made = await Promise.all(games.map((game) => mixOfSettings(settings, catalogue, game)));
  const saved = made.map((mix) => mixes.keep(mix));
  settings.set({ mods: {}, tuning: {} });
  return saved;
}
