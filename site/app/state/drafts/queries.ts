/** Drafts in the database. */
import * as v from "valibot";
import { codeOf } from "../../../../core/guest.ts";
import {
  CHECKPOINT,
  type Checkpoint,
  DRAFT,
  type Draft,
  type DraftWithHistory,
} from "../../../formats/mod.ts";
import { readCurrent, saveVersion, type Transaction, type VersionedTable } from "../storage/mod.ts";
import { checkpointOf, thin } from "./checkpoints.ts";
import { textOf } from "./files.ts";
import { mergeEdit } from "./merge.ts";
import type { Edit } from "./unsaved-edits.ts";

export const DELETED_KEPT_DAYS = 30;
const DAY_MS = 86_400_000;

const DRAFTS: VersionedTable<Draft> = {
  store: "drafts",
  schema: DRAFT,
  sourceOf: codeOf,
  addToHistory: (transaction, draft) =>
    addCheckpoints(transaction, draft.id, [checkpointOf(draft, "clash")]),
};

/** Drops what was deleted long ago. A damaged draft is set aside, and its history stands in. */
export async function readDrafts(
  transaction: Transaction,
): Promise<{ drafts: Draft[]; damaged: boolean }> {
  const store = transaction.objectStore("drafts");
  const { versions, damaged } = await readCurrent(transaction, DRAFTS);
  const drafts: Draft[] = [];
  for (const draft of versions) {
    if (draft.deleted && Date.now() - draft.editedAt > DELETED_KEPT_DAYS * DAY_MS) {
      await store.delete(draft.id);
      await transaction.objectStore("checkpoints").delete(draft.id);
    } else drafts.push(draft);
  }
  for (const id of damaged) {
    const last = (await readHistory(transaction, id)).at(-1);
    if (!last) continue;
    const recovered = { id, name: "recovered", ...textOf(last), editedAt: last.at };
    await store.put(recovered, id);
    drafts.push(recovered);
  }
  return { drafts, damaged: damaged.length > 0 };
}

/** Oldest first. Whatever is damaged is set aside. */
export async function readHistory(transaction: Transaction, id: string): Promise<Checkpoint[]> {
  const store = transaction.objectStore("checkpoints");
  const record = await store.get(id) ?? [];
  if (v.is(v.array(CHECKPOINT), record)) return record;
  const valid = [record].flat().filter((each) => v.is(CHECKPOINT, each));
  await Promise.all([transaction.objectStore("damaged").add(record), store.put(valid, id)]);
  return valid;
}

async function addCheckpoints(transaction: Transaction, id: string, added: readonly Checkpoint[]) {
  if (!added.length) return;
  const history = thin([...await readHistory(transaction, id), ...added]);
  await transaction.objectStore("checkpoints").put(history, id);
}

/**
 * Stores an edit, on top of whatever another tab has stored. With no base to tell what changed, as
 * from a backup, the later text is the draft. A text that loses goes to the history.
 */
export async function commit(
  transaction: Transaction,
  { draft, base, baseFiles, wasDeleted, history }: Edit,
): Promise<{ merged?: Draft; clashed: boolean }> {
  const store = transaction.objectStore("drafts");
  const isLater = (stored: Draft) => stored.editedAt > draft.editedAt;
  await addCheckpoints(transaction, draft.id, history);
  const stored = base === undefined ? undefined : await store.get(draft.id);
  if (base === undefined || !v.is(DRAFT, stored)) {
    return { clashed: await saveVersion(transaction, DRAFTS, draft.id, draft, { isLater }) };
  }
  if (stored.tab === draft.tab) {
    if (!isLater(stored)) await store.put(draft, draft.id);
    return { clashed: false };
  }
  const { draft: merged, displaced } = mergeEdit(
    { source: base, files: baseFiles, deleted: wasDeleted },
    stored,
    draft,
  );
  if (displaced) await DRAFTS.addToHistory(transaction, displaced);
  await store.put(merged, draft.id);
  return { merged, clashed: !!displaced };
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
