/** Turns `--game`, `--plugin` and `--without` into a run's list of plugins. */

import type { Plugin } from "../../core/plugin.ts";
import { type Plan, planRun, type Setup } from "../../core/setup.ts";
import { describeUnknown } from "../../core/suggest.ts";
import * as catalogue from "../../plugins/mod.ts";
import { UsageError } from "./usage-error.ts";

type Catalogue = Pick<typeof catalogue, "GAMES" | "PLUGINS" | "loadPlugin">;

export interface LineUp {
  /** Default: the one that an added plugin is or requires, or else the catalogue's first. */
  readonly game?: string;
  /** In place of the game's default plugins. */
  readonly builtIn?: readonly string[];
  /** The names of the plugins to add, built in or guests. */
  readonly plugin: readonly string[];
  readonly without: readonly string[];
  /** Each guest that may be named or required. One stands in for an example of the same name. */
  readonly guests?: readonly Plugin[];
}

/** The game's default plugins, then the named ones, each after whatever it requires. */
export async function loadLineUp(
  lineUp: LineUp,
  { GAMES, PLUGINS, loadPlugin }: Catalogue = catalogue,
): Promise<Plugin[]> {
  const { plugin: added, without, builtIn = [], guests = [] } = lineUp;
  const guest = (name: string) => guests.find((each) => each.name === name);
  const load = async (name: string) => guest(name) ?? await loadPlugin(name);

  const known = [...Object.keys(PLUGINS), ...guests.map(({ name }) => name)];
  for (const name of [...added, ...without, ...builtIn]) mustKnow("plugin", name, known);
  const implied = findGame(await Promise.all([...builtIn, ...added].map(load)));
  const game = lineUp.game ?? implied ?? Object.keys(GAMES)[0];
  const guestGames = guests.filter(({ field }) => field).map(({ name }) => name);
  mustKnow("game", game, [...Object.keys(GAMES), ...guestGames]);
  for (const name of without) {
    if (name === game) throw new UsageError(`Cannot leave out "${name}": it is the game.`);
    if (added.includes(name)) throw new UsageError(`"${name}" is in both --plugin and --without.`);
  }

  const met = new Set<string>();
  const chosen: Plugin[] = [];
  async function bring(name: string): Promise<void> {
    if (met.has(name)) return;
    met.add(name);
    const plugin = await load(name);
    for (const needed of plugin.requires ?? []) {
      const refuse = (why: string) =>
        new UsageError(`Cannot start "${name}": it requires "${needed.name}", but ${why}.`);
      if (without.includes(needed.name)) throw refuse("--without leaves that out");
      if (needed.field && needed.name !== game) throw refuse(`this run's game is "${game}"`);
      if (!known.includes(needed.name)) throw refuse("no file has that as its default export");
      await bring(needed.name);
    }
    chosen.push(plugin);
  }
  const defaults = lineUp.builtIn ?? (Object.hasOwn(GAMES, game) ? GAMES[game] : []);
  for (const name of [game, ...defaults, ...added]) {
    if (!without.includes(name)) await bring(name);
  }
  return chosen;
}

/** Plans a run, or refuses it as a user's mistake. */
export function planOrRefuse(setup: Setup): Plan {
  try {
    return planRun(setup);
  } catch (error) {
    throw error instanceof Error ? new UsageError(error.message) : error;
  }
}

function findGame(plugins: readonly Plugin[]): string | undefined {
  const reached = new Set(plugins);
  for (const { name, field, requires = [] } of reached) {
    if (field) return name;
    for (const needed of requires) reached.add(needed);
  }
}

function mustKnow(kind: string, name: string, names: string[]): void {
  if (!names.includes(name)) throw new UsageError(describeUnknown(kind, name, names));
}
