/**
 * The catalogue: each game as a list of plugins, and the way to load any plugin by name.
 * @module
 */
import type { Plugin } from "dino";

/** Each game's default plugins, with the game itself first. The first game is the front page. */
export const GAMES: Readonly<Record<string, readonly string[]>> = {
  runner: ["runner", "pterodactyls", "parallax", "audio", "reskins"],
  pong: ["pong", "audio", "reskins"],
  canyon: ["canyon", "reskins"],
  tortoise: ["tortoise", "physics", "animation", "reskins"],
  platformer: ["platformer", "reskins"],
  "sand-slide": ["sand-slide", "reskins"],
};

/** The names of the plugins in `examples/`, in the order of that folder's list. */
export const EXAMPLES: readonly string[] = [
  "double-jump",
  "moon-gravity",
  "coins",
  "shield",
  "ledge",
  "meteors",
  "fireball",
  "crates",
  "darkness",
  "slow-motion",
  "coin-magnet",
  "snow-day",
  "multi-ball",
  "bricks",
  "power-ups",
  "canyon",
  "tortoise",
  "sand-slide",
  "platformer",
];

/** The names of the plugins in `quest/`, in the order of that folder's list. */
export const QUEST_MODS: readonly string[] = ["terrain", "bosses", "missions", "upgrades"];

/**
 * The plugins whose source the app carries too, so that a player can remix them. Each is `NAME.ts`
 * in its folder, and may import data files called `NAME-PART.ts`.
 */
export const REMIXABLE: readonly string[] = [...EXAMPLES, ...QUEST_MODS];

/** The folder in `plugins/` of a remixable plugin. */
export function folderOf(name: string): string {
  return QUEST_MODS.includes(name) ? "quest" : "examples";
}

/** Each is loaded on demand. */
export const PLUGINS: Readonly<Record<string, () => Promise<{ default: Plugin }>>> = {
  runner: () => import("dino/runner"),
  parallax: () => import("dino/parallax"),
  pterodactyls: () => import("dino/pterodactyls"),
  pong: () => import("dino/pong"),
  audio: () => import("dino/audio"),
  reskins: () => import("dino/reskins"),
  floor: () => import("dino/floor"),
  physics: () => import("dino/physics"),
  "jointed-dino": () => import("dino/jointed-dino"),
  "jointed-ninja": () => import("dino/jointed-ninja"),
  debug: () => import("dino/debug"),
  animation: () => import("dino/animation"),
  ...loadersOf(EXAMPLES, async () => (await import("./examples/mod.ts")).examples),
  ...loadersOf(QUEST_MODS, async () => (await import("./quest/mod.ts")).questMods),
};

/** For plugins that load together, as a list in the order of their names. */
function loadersOf(names: readonly string[], loadAll: () => Promise<readonly Plugin[]>) {
  return Object.fromEntries(
    names.map((name, index) => [name, async () => ({ default: (await loadAll())[index] })]),
  );
}

/** Loads a built-in plugin. Throws if there is none of that name. */
export async function loadPlugin(name: string): Promise<Plugin> {
  if (!Object.hasOwn(PLUGINS, name)) throw new Error(`There is no plugin "${name}".`);
  return (await PLUGINS[name]()).default;
}
