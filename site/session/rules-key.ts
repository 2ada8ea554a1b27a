/** Names each set of rules, so that no mod can take the plain game's record. */
import { codeOf, isGuest } from "../../core/guest.ts";
import { hashState } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import type { Setup } from "../../core/setup.ts";

/**
 * The game, the other rule plugins, and whatever tuning is not the default. Leaving defaults out
 * means that a release which adds a tuning key keeps everyone's records.
 */
export function rulesKey({ plugins, tuning = {} }: Pick<Setup, "plugins" | "tuning">): string {
  const describe = (plugin: Plugin) => {
    const changed = Object.entries(tuning[plugin.name] ?? {})
      .filter(([key, value]) => value !== plugin.tuning?.[key]?.default)
      .map(([key, value]) => `${key}=${value}`);
    return [identityOf(plugin), ...changed.sort()].join(" ");
  };
  const rules = plugins.filter(({ cosmetic }) => !cosmetic);
  const games = rules.filter(({ field }) => field).map(describe);
  const mods = rules.filter(({ field }) => !field).map(describe);
  return [...games, ...mods.sort()].join(",");
}

/** A guest is known by its source as well as its name, since an edit makes new rules. */
export function identityOf(plugin: Plugin): string {
  return isGuest(plugin) ? `${plugin.name}@${hashState(codeOf(plugin.guest))}` : plugin.name;
}
