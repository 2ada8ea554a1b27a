/** Works out the order in which plugins run, and refuses a list that has none. */

interface Named {
  /** Lower-case words joined by hyphens, such as `double-jump`. */
  readonly name: string;
}

/** What a plugin says about its place among the others. */
export interface Ordered extends Named {
  /** Only watches. Its state is outside the hash, and it runs after all the rules. */
  readonly cosmetic?: boolean;
  /** These must be in the run, and run earlier. */
  readonly requires?: readonly Named[];
  /** If these are in the run, they run earlier. Give a plugin or its name. */
  readonly after?: readonly (Named | string)[];
  /** If these are in the run, they run later. Give a plugin or its name. */
  readonly before?: readonly (Named | string)[];
}

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;

/** Throws the error for a plugin that cannot be part of a run. */
export function refuse({ name }: Named, reason: string): never {
  throw new Error(`Cannot start "${name}": ${reason}.`);
}

/**
 * Sorts plugins by what they declare, then by their position in the list. Rules come first, in the
 * order that they would have if there were no cosmetic plugins.
 */
export function orderPlugins<Plugin extends Ordered>(list: readonly Plugin[]): Plugin[] {
  const byName = new Map<string, Plugin>();
  for (const plugin of list) {
    if (!NAME.test(plugin.name ?? "")) refuse(plugin, "names are lower-case words and hyphens");
    if (byName.has(plugin.name)) refuse(plugin, "two plugins have that name");
    byName.set(plugin.name, plugin);
  }

  const ordered = new Set<Plugin>();
  const place = (plugin: Plugin, waiting: readonly string[]): void => {
    if (ordered.has(plugin)) return;
    const path = [...waiting, plugin.name];
    if (waiting.includes(plugin.name)) {
      refuse(plugin, `its order is a cycle, ${path.slice(path.indexOf(plugin.name)).join(" → ")}`);
    }
    for (const { name } of plugin.requires ?? []) {
      const found = byName.get(name) ??
        refuse(plugin, `it requires "${name}", but this run has ${[...byName.keys()].join(", ")}`);
      if (found.cosmetic && !plugin.cosmetic) refuse(plugin, `it requires the cosmetic "${name}"`);
    }
    for (const other of list) {
      if (!other.cosmetic === !plugin.cosmetic && follows(plugin, other)) place(other, path);
    }
    ordered.add(plugin);
  };
  for (const plugin of list) if (!plugin.cosmetic) place(plugin, []);
  for (const plugin of list) place(plugin, []);
  return [...ordered];
}

function follows(later: Ordered, earlier: Ordered): boolean {
  return mentions(later.requires, earlier) || mentions(later.after, earlier) ||
    mentions(earlier.before, later);
}

function mentions(list: Ordered["after"], { name }: Named): boolean {
  return !!list?.some((entry) => (typeof entry === "string" ? entry : entry.name) === name);
}
