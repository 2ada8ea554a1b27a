/** Each plugin that this device knows, built in or not, by name. */
import type { Plugin } from "../../core/plugin.ts";
import { type GuestPlugin, isGuest } from "../../core/sandbox/sandbox.ts";
import type { Booted } from "./boot/mod.ts";

export interface Catalogue {
  /** Each game's default plugins, with the game itself first. */
  readonly games: Readonly<Record<string, readonly string[]>>;
  readonly names: readonly string[];
  readonly guests: readonly GuestPlugin[];
  load(name: string): Promise<Plugin>;
}

/** Whether a plugin only serves others. It has no switch, and is on while something requires it. */
export function isService(name: string): boolean {
  return name === "physics" || name === "animation";
}

/** No guest may stand in for the first game, any game's parts, a service or the debug tools. */
export function isReserved(name: string, games: Catalogue["games"]): boolean {
  const [first, ...others] = Object.values(games);
  return name === "debug" || isService(name) || first.includes(name) ||
    others.some(([, ...parts]) => parts.includes(name));
}

/** A guest's game gets what each built-in game has: its sound and its skins. */
export function sharedBy(games: Catalogue["games"]): readonly string[] {
  return Object.values(games).reduce((a, b) => a.filter((name) => b.includes(name)));
}

/** A later guest stands in for an earlier one, or for an example, of the same name. */
export function createCatalogue(
  { GAMES, PLUGINS, loadPlugin }: Booted["catalogue"],
  allGuests: readonly GuestPlugin[],
): Catalogue {
  const allowed = allGuests.filter(({ name }) => !isReserved(name, GAMES));
  const guests = new Map(allowed.map((guest) => [guest.name, guest]));
  const guestGames = [...guests.values()].filter(({ field }) => field);
  return {
    games: {
      ...GAMES,
      ...Object.fromEntries(guestGames.map(({ name }) => [name, [name, ...sharedBy(GAMES)]])),
    },
    names: [...new Set([...Object.keys(PLUGINS), ...guests.keys()])],
    guests: [...guests.values()],
    load: async (name) => guests.get(name) ?? await loadPlugin(name),
  };
}

/** The guests that these plugins import, and that are not among them. */
export function importedBy(plugins: readonly Plugin[], { guests }: Catalogue): GuestPlugin[] {
  const among = plugins.filter(isGuest);
  const files = new Set(among.flatMap(({ imports }) => imports));
  for (const { guest } of among) files.delete(guest.file);
  return guests.filter(({ guest }) => files.has(guest.file));
}
