import type { Plugin } from "../../core/mod.ts";

/** All that a plugin requires, directly or not, each after its own requirements. */
export function requirementsOf(plugin: Plugin): Plugin[] {
  return (plugin.requires ?? []).flatMap((required) => [...requirementsOf(required), required]);
}

/** The game that one of these plugins is or requires, if there is one. */
export function gameOf(plugins: readonly Plugin[]): string | undefined {
  return [...plugins, ...plugins.flatMap(requirementsOf)].find(({ field }) => field)?.name;
}
