/** What can be done with drafts inside a transaction. */
import * as v from "valibot";
import type { Transaction } from "../storage/database.ts";
import { checkpointOf, thin } from "./checkpoints.ts";
import { CHECKPOINT, type Checkpoint, DRAFT, type Draft, type DraftWithHistory } from "./draft.ts";
import type { Edit } from "./journal.ts";

export const DELETED_KEPT_DAYS = 30;
const DAY_MS = 86_400_000;

/** Drops what was deleted long ago. A damaged draft is set aside, and its history stands in. */
export async function readDrafts(
  transaction: Transaction,
): Promise<{ drafts: Draft[]; damaged: boolean }> {
  const store = transaction.objectStore("drafts");
  const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const drafts: Draft[] = [];
  let damaged = false;
  for (const [index, id] of ids.entries()) {
    const record = records[index];
    if (!v.is(DRAFT, record)) {
      damaged = true;
      await transaction.objectStore("damaged").add(record);
      const last = (await readHistory(transaction, id)).at(-1);
      const rescued = last && { id, name: "recovered", source: last.source, editedAt: last.at };
      await (rescued ? store.put(rescued, id) : store.delete(id));
      if (rescued) drafts.push(rescued);
    } else if (record.deleted && Date.now() - record.editedAt > DELETED_KEPT_DAYS * DAY_MS) {
      await Promise.all([store.delete(id), transaction.objectStore("checkpoints").delete(id)]);
    } else drafts.push(record);
  }
  return { drafts, damaged };
}

/** Oldest first. Whatever is damaged is set aside. */
export async function readHistory(transaction: Transaction, id: string): Promise<Checkpoint[]> {
  const store = transaction.objectStore("checkpoints");
  const record = await store.get(id) ?? [];
  if (v.is(v.array(CHECKPOINT), record)) return record;
  const sound = [record].flat().filter((each) => v.is(CHECKPOINT, each));
  await Promise.all([transaction.objectStore("damaged").add(record), store.put(sound, id)]);
  return sound;
}

/**
 * The later text is the draft. The other goes to its history, unless the edit grew out of it. That
 * is settled here, inside the transaction, because another tab may have written meanwhile.
 *
 * @returns Whether two texts clashed.
 */
export async function commit(transaction: Transaction, edit: Edit): Promise<boolean> {
  const { draft, base } = edit;
  const store = transaction.objectStore("drafts");
  const record = await store.get(draft.id);
  const stored = v.is(DRAFT, record) ? record : draft;
  if (record !== undefined && record !== stored) {
    await transaction.objectStore("damaged").add(record);
  }

  const [older, newer] = stored.editedAt > draft.editedAt ? [draft, stored] : [stored, draft];
  const follows = base !== undefined &&
    (stored.tab === draft.tab || (older === stored && stored.source === base));
  const clashed = !follows && stored.source !== draft.source;
  const added = clashed ? [...edit.history, checkpointOf(older, "clash")] : edit.history;
  if (added.length) {
    const history = thin([...await readHistory(transaction, draft.id), ...added]);
    await transaction.objectStore("checkpoints").put(history, draft.id);
  }
  await store.put(newer, draft.id);
  return clashed;
}

/** Adds a backup's drafts, including any that have since been deleted here. */
export async function mergeDrafts(
  transaction: Transaction,
  theirs: readonly DraftWithHistory[],
): Promise<void> {
  const store = transaction.objectStore("drafts");
  for (const each of theirs) {
    await commit(transaction, each);
    const merged = v.parse(DRAFT, await store.get(each.draft.id));
    if (merged.deleted) await store.put({ ...merged, deleted: false }, merged.id);
  }
}
