/** The plugins that a mix can name: the built-in ones, and any guests. */
import type { GuestPlugin } from "../../core/guest.ts";
import type { Plugin } from "../../core/mod.ts";
import { GAMES, loadPlugin, PLUGINS } from "../../plugins/mod.ts";
import type { Mix } from "./mix.ts";

export interface Catalogue {
  /** Each game's usual plugins, with the game itself first. The first game is the front page. */
  readonly games: Readonly<Record<string, readonly string[]>>;
  readonly names: readonly string[];
  readonly guests: readonly GuestPlugin[];
  load(name: string): Promise<Plugin>;
}

/** Plugins that only serve others. They have no switch, and are on while something requires them. */
const SERVICES = ["physics", "animation"];

/** This list never grows, because someone may already have given a guest any other name. */
const RESERVED = [...SERVICES, "runner", "pterodactyls", "parallax", "audio", "reskins", "debug"];

/** What a guest's game gets besides itself: the skins. */
const GUEST_GAME_PLUGINS = ["reskins"];

const BUILT_IN: Catalogue = {
  games: GAMES,
  names: Object.keys(PLUGINS),
  guests: [],
  load: loadPlugin,
};

export function isService(name: string): boolean {
  return SERVICES.includes(name);
}

/** Whether a player can switch it on and off. `floor` is a service too, unless a guest has that name. */
export function hasSwitch(plugin: Plugin): boolean {
  const { name, field } = plugin;
  return !field && !isService(name) && (name !== "floor" || "guest" in plugin);
}

/** A mix's mods, less the services, which one that came as a link lists too. */
export function switchedMods({ mods = [], guests = [] }: Mix): string[] {
  const isBuiltInFloor = (name: string) =>
    name === "floor" && !guests.some((guest) => guest.name === name);
  return mods.filter((name) => !isService(name) && !isBuiltInFloor(name));
}

/** Whether no guest may have this name. */
export function isReserved(name: string): boolean {
  return RESERVED.includes(name);
}

/** A guest stands in for any plugin of its name that is in `base`, or earlier in the list. */
export function createCatalogue(added: readonly GuestPlugin[] = [], base = BUILT_IN): Catalogue {
  const allowed = [...base.guests, ...added].filter(({ name }) => !isReserved(name));
  const guests = new Map(allowed.map((guest) => [guest.name, guest]));
  const guestGames = [...guests.values()].filter(({ field }) => field)
    .map(({ name }) => [name, [name, ...GUEST_GAME_PLUGINS]]);
  return {
    games: { ...base.games, ...Object.fromEntries(guestGames) },
    names: [...new Set([...base.names, ...guests.keys()])],
    guests: [...guests.values()],
    load: async (name) => guests.get(name) ?? await base.load(name),
  };
}

/** A game's usual plugins, with the game itself first. */
export function usualPlugins({ games }: Catalogue, game: string): readonly string[] {
  return Object.hasOwn(games, game) ? games[game] : [game, ...GUEST_GAME_PLUGINS];
}
