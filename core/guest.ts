/** A guest is a plugin that the app did not ship with. Only the sandbox runs its code. */
import type { Plugin } from "./plugin.ts";

/** Someone else's code. It is only ever evaluated inside the sandbox, even to read its name. */
export interface Guest {
  /** Such as `coins.ts`. Another guest imports it as `./coins.ts`, and faults name it. */
  readonly file: string;
  /** TypeScript or JavaScript, whose default export is a plugin. */
  readonly source: string;
}

/**
 * A guest's manifest: a plugin with no code in it, which menus, config files and the order of
 * plugins can treat like any other. Its `requires` are manifests too, and its `adds` are its skins.
 */
export interface GuestPlugin extends Plugin {
  readonly guest: Guest;
  /** The file of each other guest that it imports, directly or not. */
  readonly imports: readonly string[];
  /** Whether it declares `save`. */
  readonly hasSave?: boolean;
}

/** Whether a plugin, or the guest that a manifest stands for, has saved data. */
export function hasSave(plugin: Plugin): boolean {
  return typeof plugin.save === "function" || (isGuest(plugin) && !!plugin.hasSave);
}

export function isGuest(plugin: Plugin): plugin is GuestPlugin {
  return "guest" in plugin;
}
