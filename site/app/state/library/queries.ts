/** Kept plugins in the database. Nothing here discards a version. */
import * as v from "valibot";
import { codeOf } from "../../../../core/guest.ts";
import type { PluginVersion, PluginVersions } from "../../../formats/mod.ts";
import { saveVersion, type Transaction, type VersionedTable } from "../storage/mod.ts";

const text = v.optional(v.string());
const FILE = v.object({ file: v.string(), source: v.string() });

/** Enough to notice damage. A manifest is checked in full once, before it is ever stored. */
export const PLUGIN_OUTLINE = v.object({
  name: v.string(),
  title: text,
  description: text,
  requires: v.optional(v.array(v.object({ name: v.string() }))),
  guest: v.object({ ...FILE.entries, files: v.optional(v.array(FILE)) }),
  imports: v.array(v.string()),
});

const OUTLINE = v.object({ keptAt: v.number(), plugin: PLUGIN_OUTLINE });

export const PLUGINS: VersionedTable<PluginVersion> = {
  store: "plugins",
  schema: v.custom<PluginVersion>((value) => v.is(OUTLINE, value)),
  sourceOf: ({ plugin }) => codeOf(plugin.guest),
  async addToHistory(transaction, version) {
    const earlier = await readHistory(transaction, version.plugin.name);
    if (earlier.some((other) => sameCode(other, version))) return;
    await transaction.objectStore("history").add(version);
  },
};

export function sameCode({ plugin: a }: PluginVersion, { plugin: b }: PluginVersion): boolean {
  return a.name === b.name && codeOf(a.guest) === codeOf(b.guest);
}

/** The earlier versions of one plugin, or of all, in the order that they were added. */
export async function readHistory(
  transaction: Transaction,
  name?: string,
): Promise<PluginVersion[]> {
  const records = await transaction.objectStore("history").index("name").getAll(name);
  return records.filter((record) => v.is(PLUGINS.schema, record));
}

/** Adds a backup's plugins. Gives the names that clashed: of each, the later is current. */
export async function mergePlugins(
  transaction: Transaction,
  { kept, earlier }: PluginVersions,
): Promise<string[]> {
  const clashes = [];
  for (const version of earlier) await PLUGINS.addToHistory(transaction, version);
  for (const theirs of kept) {
    const { name } = theirs.plugin;
    const isLater = (ours: PluginVersion) => ours.keptAt >= theirs.keptAt || sameCode(ours, theirs);
    if (await saveVersion(transaction, PLUGINS, name, theirs, { isLater })) clashes.push(name);
  }
  return clashes;
}
