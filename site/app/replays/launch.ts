/** Starts a replay's run as this player would see it: its own rules, with their sound and scenery. */
import { dressPlugins } from "../../../core/assets/mod.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { Replay } from "../../../core/replay/replay.ts";
import { loadSetup, startReplay } from "../../../core/replay/restore.ts";
import type { Arcade } from "../arcade.ts";
import { sharedBy } from "../catalogue.ts";
import type { Launched } from "../launch.ts";
import { isOn, needsOf } from "../line-up.ts";

export async function launchReplay(
  arcade: Arcade,
  replay: Replay,
  onFault?: (fault: Fault) => void,
): Promise<Launched> {
  const { booted: { catalogue }, launcher } = arcade;
  const cosmetics = await cosmeticsFor(arcade, replay);
  if (replay.guests.length) {
    const host = { ...catalogue, sandbox: launcher.sandbox };
    const names = cosmetics.map(({ name }) => name);
    return { hosted: await startReplay(replay, host, { onFault }, names) };
  }
  const setup = await loadSetup(replay, catalogue);
  return launcher.launch({ ...setup, plugins: [...setup.plugins, ...cosmetics] }, onFault);
}

/** The game's usual cosmetic plugins, less those that the player has switched off, and their skin's. */
export async function cosmeticsFor(
  { booted, settings }: Arcade,
  replay: Replay,
): Promise<Plugin[]> {
  const { GAMES, loadPlugin } = booted.catalogue;
  const defaults = Object.hasOwn(GAMES, replay.game) ? GAMES[replay.game] : sharedBy(GAMES);
  const on = defaults.filter((name) => isOn(name, settings.get("mods"), defaults));
  const cosmetics = (await Promise.all(on.map(loadPlugin))).filter(({ cosmetic }) => cosmetic);
  const present = [...replay.plugins, ...cosmetics].map(({ name }) => name);
  const fits = (plugin: Plugin) => needsOf(plugin).every(({ name }) => present.includes(name));
  // The game is here only to meet what the skin's plugin requires.
  const game = Object.hasOwn(GAMES, replay.game) ? [await loadPlugin(replay.game)] : [];
  const company = [...game, ...cosmetics.filter(fits)];
  return (await dressPlugins(company, settings.get("skin"), loadPlugin)).slice(game.length);
}
