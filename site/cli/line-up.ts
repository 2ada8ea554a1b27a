/** Turns `--game`, `--plugin` and `--without` into a run's list of plugins. */

import type { Plugin } from "../../core/plugin.ts";
import { describeUnknown } from "../../core/suggest.ts";
import * as builtIn from "../../plugins/mod.ts";
import { UsageError } from "./command.ts";

type Catalogue = Pick<typeof builtIn, "GAMES" | "PLUGINS" | "loadPlugin">;

export interface LineUp {
  /** Default: the catalogue's first. */
  readonly game?: string;
  readonly plugin: readonly string[];
  readonly without: readonly string[];
}

/** The game's default plugins, then the named ones, each after whatever it requires. */
export async function loadLineUp(
  lineUp: LineUp,
  { GAMES, PLUGINS, loadPlugin }: Catalogue = builtIn,
): Promise<Plugin[]> {
  const { game = Object.keys(GAMES)[0], plugin: added, without } = lineUp;
  mustKnow("game", game, GAMES);
  for (const name of [...added, ...without]) mustKnow("plugin", name, PLUGINS);
  for (const name of without) {
    if (name === game) throw new UsageError(`Cannot leave out "${name}": it is the game.`);
    if (added.includes(name)) throw new UsageError(`"${name}" is in both --plugin and --without.`);
  }

  const chosen = new Map<string, Plugin>();
  function bring(plugin: Plugin): void {
    if (chosen.has(plugin.name)) return;
    for (const needed of plugin.requires ?? []) {
      const refuse = (why: string) =>
        new UsageError(`Cannot start "${plugin.name}": it requires "${needed.name}", but ${why}.`);
      if (without.includes(needed.name)) throw refuse("--without leaves that out");
      if (needed.field && needed.name !== game) throw refuse(`this run's game is "${game}"`);
      bring(needed);
    }
    chosen.set(plugin.name, plugin);
  }
  for (const name of [...GAMES[game], ...added]) {
    if (!without.includes(name)) bring(await loadPlugin(name));
  }
  return [...chosen.values()];
}

function mustKnow(kind: string, name: string, table: object): void {
  if (Object.hasOwn(table, name)) return;
  throw new UsageError(describeUnknown(kind, name, Object.keys(table)));
}
