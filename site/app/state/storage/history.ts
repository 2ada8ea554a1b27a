/**
 * Version history, for kept plugins and drafts alike. Each has one current version, and a text that
 * is displaced goes to its history. What is displaced is read inside the transaction, because
 * another tab may have changed it.
 */
import * as v from "valibot";
import type { Transaction } from "./database.ts";

export interface VersionedTable<Version> {
  /** The object store of the current versions. */
  readonly store: "plugins" | "drafts";
  readonly schema: v.GenericSchema<Version>;
  sourceOf(version: Version): string;
  addToHistory(transaction: Transaction, version: Version): Promise<void>;
}

/** The current versions, and the keys of any that were damaged, and are now set aside. */
export async function readCurrent<Version>(
  transaction: Transaction,
  table: VersionedTable<Version>,
): Promise<{ versions: Version[]; damaged: string[] }> {
  const store = transaction.objectStore(table.store);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const versions: Version[] = [];
  const damaged: string[] = [];
  for (const [index, record] of records.entries()) {
    if (v.is(table.schema, record)) versions.push(record);
    else damaged.push(keys[index]);
  }
  for (const key of damaged) await saveVersion(transaction, table, key, undefined);
  return { versions, damaged };
}

export interface SaveOptions<Version> {
  /** Whether the stored version stays current, and the new one goes to the history. */
  isLater?(stored: Version): boolean;
}

/**
 * Makes a version current, or none.
 *
 * @returns Whether there were two texts, of which one went to the history.
 */
export async function saveVersion<Version>(
  transaction: Transaction,
  table: VersionedTable<Version>,
  key: string,
  version: Version | undefined,
  { isLater }: SaveOptions<Version> = {},
): Promise<boolean> {
  const store = transaction.objectStore(table.store);
  const record = await store.get(key);
  const stored = v.is(table.schema, record) ? record : undefined;
  if (!stored && record !== undefined) await transaction.objectStore("damaged").add(record);

  const [current, displaced] = stored && isLater?.(stored) ? [stored, version] : [version, stored];
  const isSameText = current && displaced && table.sourceOf(current) === table.sourceOf(displaced);
  const isArchived = displaced && !isSameText;
  if (isArchived) await table.addToHistory(transaction, displaced);
  await (current ? store.put(current, key) : store.delete(key));
  return Boolean(isArchived);
}
