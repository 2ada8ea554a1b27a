/** One tab's view of the drafts: changed at once in memory and `localStorage`, then in the database. */
import { signal } from "@preact/signals";
import type { Guest } from "../../../../core/guest.ts";
import type { Checkpoint, Draft, DraftWithHistory } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { NoticeSink } from "../notices.ts";
import { askToPersist, explain, newId, pageDatabase } from "../storage/mod.ts";
import { checkpointOf, reasonToKeep, thin } from "./checkpoints.ts";
import { freeName, nameIn, type Original, remixName, withCredit, withName } from "./naming.ts";
import { commit, readDrafts, readHistory } from "./queries.ts";
import { openUnsavedEdits } from "./unsaved-edits.ts";

const UNTITLED = "untitled";

const CAUSES = { load: "drafts-unloaded", save: "drafts-unsaved" };

export interface NewDraft {
  readonly remixOf?: Original;
  readonly files?: Guest["files"];
  readonly origin?: Draft["origin"];
  /** Names to keep clear of, besides those of other drafts. */
  readonly taken?: readonly string[];
}

/** Each change is safe from a killed tab by the time that it returns. The lists are reactive. */
export interface Drafts {
  /** Newest first. */
  list(): Draft[];
  /** What can still be brought back, newest first. */
  deleted(): Draft[];
  latest(): Draft | undefined;
  /** The source is kept as it is, unless it is a remix or its name is taken. */
  create(source: string, options?: NewDraft): Draft;
  save(id: string, source: string): Draft;
  /** Goes back to an earlier text. The present one joins the history. */
  restore(id: string, source: string): Draft;
  setDeleted(id: string, deleted: boolean): Draft;
  /** Earlier texts, newest first. */
  history(id: string): Promise<Checkpoint[]>;
  /** Finishes saving, and takes in what other tabs and backups have written. It never rejects. */
  refresh(): Promise<void>;
  /** For a backup. With a `problem`, storage could not be read, and this is what the page holds. */
  readAll(): Promise<{ drafts: DraftWithHistory[]; problem?: string }>;
  /** Why the last save failed, if it did. */
  trouble(): string | undefined;
}

/** It holds nothing until its first `refresh`. */
export function createDrafts(
  notices: NoticeSink,
  { transact, enqueue } = pageDatabase,
): Drafts {
  const warn = (text: string, cause?: string) => notices.show({ kind: "problem", text, cause });
  const tab = newId();
  const unsaved = openUnsavedEdits(tab, notices);
  const drafts = new Map<string, Draft>();
  const revision = signal(0);
  /** An editor here may still be showing an older text of these. */
  const changedElsewhere = new Set<string>();
  let trouble: string | undefined;
  let flushWaiting = false;
  let isUnloaded = false;

  async function flush(): Promise<void> {
    flushWaiting = false;
    const edits = unsaved.edits();
    if (!edits.length) return;
    try {
      // Each keystroke is a write, which is too often to wait for the disk.
      const clashed = await transact(async (transaction) => {
        let name: string | undefined;
        for (const edit of edits) if (await commit(transaction, edit)) name = edit.draft.name;
        return name;
      }, "default");
      unsaved.markSaved(edits);
      trouble = undefined;
      notices.clear(CAUSES.save);
      // Storage is answering again, so what it holds can be had too.
      if (isUnloaded) enqueue(load);
      if (clashed) {
        warn(
          t("“{name}” was edited in another tab too. Its history has that text.", {
            name: clashed,
          }),
        );
      }
    } catch (error) {
      const reason = explain(error);
      const text = unsaved.atRisk()
        ? t("Could not save your drafts. {reason} They last until you close the app.", { reason })
        : t("Your drafts are in a small spare store for now. {reason} Make a backup.", {
          reason,
        });
      if (text !== trouble) warn(trouble = text, CAUSES.save);
    }
  }

  function accept(draft: Draft): void {
    const known = drafts.get(draft.id);
    if (known && known.editedAt > draft.editedAt) return;
    if (known && known.source !== draft.source) changedElsewhere.add(draft.id);
    put(draft);
  }

  function put(draft: Draft): void {
    drafts.set(draft.id, draft);
    revision.value = revision.peek() + 1;
  }

  async function load(): Promise<void> {
    unsaved.loadFromOtherTabs();
    await flush();
    for (const { draft } of unsaved.edits()) accept(draft);
    try {
      const stored = await transact(readDrafts);
      stored.drafts.forEach(accept);
      isUnloaded = false;
      notices.clear(CAUSES.load);
      if (stored.damaged) warn(t("A saved draft was damaged, and has been set aside."));
    } catch (error) {
      isUnloaded = true;
      warn(t("Could not load your drafts. {reason}", { reason: explain(error) }), CAUSES.load);
    }
  }

  function write(draft: Draft, history: Checkpoint[], base?: string): Draft {
    put(draft);
    unsaved.add({ draft, history, base });
    if (!flushWaiting) enqueue(flush);
    flushWaiting = true;
    return draft;
  }

  function change(old: Draft, changes: Partial<Draft>, reason?: Checkpoint["reason"]): Draft {
    // A clock may be set back, but each edit must count as later than the last.
    const editedAt = Math.max(Date.now(), old.editedAt + 1);
    const history = reason ? [checkpointOf(old, reason)] : [];
    return write({ ...old, ...changes, editedAt, tab }, history, old.source);
  }

  function rewrite(id: string, source: string, reason?: Checkpoint["reason"]): Draft {
    const old = get(id);
    if (source === old.source) return old;
    askToPersist();
    reason = changedElsewhere.delete(id) ? "clash" : reason ?? reasonToKeep(old, source);
    return change(old, { source, name: nameIn(source) ?? old.name, deleted: false }, reason);
  }

  function get(id: string): Draft {
    const draft = drafts.get(id);
    if (!draft) throw new Error(`There is no draft with the id "${id}".`);
    return draft;
  }

  function withUnsaved(id: string, stored: readonly Checkpoint[]): Checkpoint[] {
    const pending = unsaved.edits().filter(({ draft }) => draft.id === id)
      .flatMap(({ draft, history }) =>
        draft.source === get(id).source ? history : [...history, checkpointOf(draft, "clash")]
      );
    return thin([...stored, ...pending]);
  }

  function newestFirst(): Draft[] {
    // Reading it subscribes the caller.
    void revision.value;
    return [...drafts.values()].reverse().sort((a, b) => b.editedAt - a.editedAt);
  }

  const list = () => newestFirst().filter(({ deleted }) => !deleted);
  const refresh = () => enqueue(load);

  return {
    list,
    refresh,
    deleted: () => newestFirst().filter(({ deleted }) => deleted),
    latest: () => list()[0],
    trouble: () => trouble,
    create(text, { remixOf, files, origin, taken = [] } = {}) {
      const wanted = remixOf ? remixName(remixOf) : nameIn(text) ?? UNTITLED;
      const name = freeName(wanted, new Set([...taken, ...list().map((each) => each.name)]));
      const named = remixOf || name !== wanted ? withName(text, name) : text;
      const source = remixOf ? withCredit(named, remixOf) : named;
      const data = files?.length ? { files: [...files] } : {};
      return write(
        { id: newId(), name, source, ...data, editedAt: Date.now(), ...origin && { origin } },
        [],
      );
    },
    save: (id, source) => rewrite(id, source),
    restore: (id, source) => rewrite(id, source, "restore"),
    setDeleted: (id, deleted) => change(get(id), { deleted }, get(id).tab ? undefined : "start"),
    async history(id) {
      const stored = await enqueue(() => transact((within) => readHistory(within, id))).catch(
        () => [],
      );
      return withUnsaved(id, stored).filter(({ source }) => source !== get(id).source).reverse();
    },
    async readAll() {
      await refresh();
      const all = list();
      const gather = (histories: readonly Checkpoint[][]) =>
        all.map((draft, at) => ({ draft, history: withUnsaved(draft.id, histories[at] ?? []) }));
      return transact((within) => Promise.all(all.map(({ id }) => readHistory(within, id)))).then(
        (histories) => ({ drafts: gather(histories) }),
        (error) => ({ drafts: gather([]), problem: explain(error) }),
      );
    },
  };
}
