/** What can be done inside a transaction. Nothing here discards a version. */
import type { Transaction } from "../storage/database.ts";
import { type Holdings, isVersion, sameCode, type Version } from "./version.ts";

/** The plugins in use. A record that is damaged is set aside, and named. */
export async function readKept(
  transaction: Transaction,
): Promise<{ kept: Version[]; damaged: string[] }> {
  const plugins = transaction.objectStore("plugins");
  const [names, records] = await Promise.all([plugins.getAllKeys(), plugins.getAll()]);
  const damaged = names.filter((_, index) => !isVersion(records[index]));
  for (const name of damaged) await shelve(transaction, name, undefined);
  return { kept: records.filter(isVersion), damaged };
}

/** The earlier versions of one plugin, or of all, in the order that they were put away. */
export async function readEarlier(transaction: Transaction, name?: string): Promise<Version[]> {
  const records = await transaction.objectStore("history").index("name").getAll(name);
  return records.filter(isVersion);
}

/**
 * Puts a version in use, or none. What it displaces is read here, inside the transaction, because
 * another tab may have changed it.
 */
export async function shelve(
  transaction: Transaction,
  name: string,
  version: Version | undefined,
): Promise<void> {
  const plugins = transaction.objectStore("plugins");
  const old = await plugins.get(name);
  if (isVersion(old)) {
    if (!version || !sameCode(old, version)) await putAway(transaction, old);
  } else if (old !== undefined) {
    await transaction.objectStore("damaged").add(old);
  }
  await (version ? plugins.put(version, name) : plugins.delete(name));
}

/** Adds another library's holdings. Gives the names that clashed: of each, the newer is in use. */
export async function merge(transaction: Transaction, other: Holdings): Promise<string[]> {
  const clashes = [];
  for (const version of other.earlier) await putAway(transaction, version);
  for (const theirs of other.kept) {
    const { name } = theirs.plugin;
    const ours = await transaction.objectStore("plugins").get(name);
    if (isVersion(ours) && sameCode(ours, theirs)) continue;
    if (isVersion(ours)) clashes.push(name);
    if (isVersion(ours) && ours.keptAt >= theirs.keptAt) await putAway(transaction, theirs);
    else await shelve(transaction, name, theirs);
  }
  return clashes;
}

async function putAway(transaction: Transaction, version: Version): Promise<void> {
  const earlier = await readEarlier(transaction, version.plugin.name);
  if (earlier.some((other) => sameCode(other, version))) return;
  await transaction.objectStore("history").add(version);
}
