/** A guest is a plugin that the app did not ship with. Only the sandbox runs its code. */
import type { Plugin } from "./plugin.ts";

export interface SourceFile {
  /** Such as `coins.ts`. Another guest imports it as `./coins.ts`, and faults name it. */
  readonly file: string;
  /** TypeScript or JavaScript. */
  readonly source: string;
}

/**
 * Someone else's code, whose default export is a plugin. It is only ever evaluated inside the
 * sandbox, even to read its name.
 */
export interface Guest extends SourceFile {
  /** Its data files: those that it imports and that are no plugins. No other guest can see them. */
  readonly files?: readonly SourceFile[];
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

/** A file's name without its extension, which stands for a guest until its own name is known. */
export function stemOf(file: string): string {
  return file.replace(/\.(m?[jt]s|plugin\.txt)$/, "");
}

/** The guest's data files, and then its own. */
export function filesOf({ file, source, files = [] }: Guest): SourceFile[] {
  return [...files, { file, source }];
}

/** All of a guest's code as one text, to compare or to hash. With no data files, it is the source. */
export function codeOf({ source, files }: Pick<Guest, "source" | "files">): string {
  return files?.length ? JSON.stringify([source, files.map((it) => [it.file, it.source])]) : source;
}
