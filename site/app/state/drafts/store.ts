/** One tab's view of the drafts: changed at once in memory and `localStorage`, then in the database. */
import { signal } from "@preact/signals";
import { withDataFiles } from "../../../../core/data-files.ts";
import { codeOf, type Guest, stemOf } from "../../../../core/guest.ts";
import type { Checkpoint, Draft, DraftWithHistory } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { NoticeSink } from "../notices.ts";
import { askToPersist, explain, newId, pageDatabase } from "../storage/mod.ts";
import { checkpointOf, reasonToKeep, thin } from "./checkpoints.ts";
import {
  type DraftText,
  filesOfDraft,
  importsFile,
  mainFileOf,
  textOf,
  withFile,
  withImportsMoved,
  withText,
} from "./files.ts";
import {
  freeName,
  nameIn,
  type Original,
  remixName,
  titleOfDraft,
  withCredit,
  withName,
  withNumberedName,
} from "./naming.ts";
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
  get(id: string): Draft;
  /** Sets a file's text, or adds the file. Default: the main one. */
  save(id: string, source: string, file?: string): Draft;
  /** Replaces all of its text, as when a file is renamed or deleted. The present one joins the history. */
  rearrange(id: string, text: DraftText): Draft;
  /** Takes a main file with a new name in it, which must be free. Imports follow, in each draft. */
  rename(id: string, source: string): Draft;
  /** Goes back to an earlier text. The present one joins the history. */
  restore(id: string, version: DraftText): Draft;
  /** One that comes back to find its name taken gets a number. */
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
  /** Their texts came from another tab, and are kept in the history before this one edits them. */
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
      const results = await transact(async (transaction) => {
        const done = [];
        for (const edit of edits) done.push({ ...edit, ...await commit(transaction, edit) });
        return done;
      }, "default");
      unsaved.markSaved(edits);
      // A draft that has been edited since is merged again by its next save.
      for (const { draft, merged } of results) {
        if (merged && drafts.get(draft.id) === draft) accept(merged);
      }
      const clashed = results.findLast(({ clashed }) => clashed)?.draft.name;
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
        ? t("Could not save your projects. {reason} They last until you close the app.", { reason })
        : t("Your projects are in a small spare store for now. {reason} Make a backup.", {
          reason,
        });
      if (text !== trouble) warn(trouble = text, CAUSES.save);
    }
  }

  function accept(draft: Draft): void {
    const known = drafts.get(draft.id);
    if (known && known.editedAt > draft.editedAt) return;
    if (known && codeOf(known) !== codeOf(draft)) changedElsewhere.add(draft.id);
    else if (known?.editedAt === draft.editedAt && known.deleted === draft.deleted) return;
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
      if (stored.damaged) warn(t("A saved project was damaged, and has been set aside."));
    } catch (error) {
      isUnloaded = true;
      warn(t("Could not load your projects. {reason}", { reason: explain(error) }), CAUSES.load);
    }
  }

  function write(draft: Draft, history: Checkpoint[], old?: Draft): Draft {
    put(draft);
    const base = old && { base: old.source, baseFiles: old.files, wasDeleted: !!old.deleted };
    unsaved.add({ draft, history, ...base });
    if (!flushWaiting) enqueue(flush);
    flushWaiting = true;
    return draft;
  }

  function change(old: Draft, next: Draft, reason?: Checkpoint["reason"]): Draft {
    // A clock may be set back, but each edit must count as later than the last.
    const editedAt = Math.max(Date.now(), old.editedAt + 1);
    const why = changedElsewhere.delete(old.id) ? "clash" : old.tab ? reason : "start";
    return write({ ...next, editedAt, tab }, why ? [checkpointOf(old, why)] : [], old);
  }

  /** The draft with this text and name. Imports of its main file, by the name `from`, follow. */
  function named(old: Draft, text: DraftText, name: string, from = mainFileOf(old)): Draft {
    const to = mainFileOf({ name, files: text.files });
    return withText({ ...old, name }, withImportsMoved(text, from, to));
  }

  function rewrite(old: Draft, text: DraftText, reason?: Checkpoint["reason"]): Draft {
    if (codeOf(text) === codeOf(old)) return old;
    askToPersist();
    const typed = nameIn(text.source) ?? old.name;
    // A name is typed a letter at a time, and must not take over another's imports on its way.
    const isFree = typed !== old.name && !namesBesides(old).has(typed) &&
      !importsFile(filesOfDraft({ ...text, name: typed }), mainFileOf({ ...text, name: typed }));
    return change(old, named(old, text, isFree ? typed : old.name), reason);
  }

  function namesBesides(draft?: Draft): Set<string> {
    const others = [...drafts.values()].filter(({ id, deleted }) => !deleted && id !== draft?.id);
    return new Set(others.map(({ name }) => name));
  }

  function get(id: string): Draft {
    const draft = drafts.get(id);
    if (!draft) throw new Error(`There is no draft with the id "${id}".`);
    return draft;
  }

  function withUnsaved(id: string, stored: readonly Checkpoint[]): Checkpoint[] {
    const pending = unsaved.edits().filter(({ draft }) => draft.id === id)
      .flatMap(({ draft, history }) =>
        codeOf(draft) === codeOf(get(id)) ? history : [...history, checkpointOf(draft, "clash")]
      );
    return thin([...stored, ...pending]);
  }

  function newestFirst(): Draft[] {
    // Reading it subscribes the caller.
    void revision.value;
    return [...drafts.values()].reverse().sort((a, b) => b.editedAt - a.editedAt);
  }

  const list = () => newestFirst().filter(({ deleted }) => !deleted);
  /** Another tab may ask at each of its keystrokes, so the asks that are still waiting share a load. */
  let waitingLoad: Promise<void> | undefined;
  const refresh = () =>
    waitingLoad ??= enqueue(() => {
      waitingLoad = undefined;
      return load();
    });

  return {
    list,
    refresh,
    deleted: () => newestFirst().filter(({ deleted }) => deleted),
    latest: () => list()[0],
    trouble: () => trouble,
    get(id) {
      void revision.value;
      return get(id);
    },
    create(text, { remixOf, files, origin, taken = [] } = {}) {
      const own = nameIn(text) ?? UNTITLED;
      const wanted = remixOf ? remixName(remixOf) : own;
      const name = freeName(wanted, new Set([...taken, ...namesBesides()]));
      const source = remixOf
        ? withCredit(withName(text, name), remixOf)
        : name === wanted
        ? text
        : withNumberedName(text, name);
      const first = {
        id: newId(),
        name: own,
        source,
        editedAt: Date.now(),
        ...origin && { origin },
      };
      const draft = withText(first, { source, files: files?.slice() });
      return write(named(draft, draft, name), []);
    },
    save(id, source, file = mainFileOf(get(id))) {
      const old = get(id);
      const before = filesOfDraft(old).find((each) => each.file === file)?.source ?? "";
      return rewrite(old, withFile(old, { file, source }), reasonToKeep(old, before, source));
    },
    rearrange: (id, text) => rewrite(get(id), text, "deletion"),
    rename(id, source) {
      const old = get(id);
      const name = nameIn(source) ?? old.name;
      if (namesBesides(old).has(name)) throw new Error(`Another project is called "${name}".`);
      const next = named(old, { source, files: old.files }, name);
      const [from, to] = [mainFileOf(old), mainFileOf(next)];
      for (const other of list()) {
        const hasOwn = filesOfDraft(other).some(({ file }) => stemOf(file) === stemOf(from));
        if (!hasOwn) rewrite(other, withImportsMoved(other, from, to), "deletion");
      }
      return change(old, next, "deletion");
    },
    restore(id, version) {
      const old = get(id);
      const then = nameIn(version.source) ?? old.name;
      const isTaken = then !== old.name && namesBesides(old).has(then);
      const source = isTaken
        ? withName(version.source, old.name, titleOfDraft(old))
        : version.source;
      const from = mainFileOf({ name: then, files: version.files });
      const text = { source, files: version.files };
      return change(old, named(old, text, isTaken ? old.name : then, from), "restore");
    },
    setDeleted(id, deleted) {
      const old = get(id);
      const name = deleted ? old.name : freeName(old.name, namesBesides(old));
      const source = name === old.name ? old.source : withNumberedName(old.source, name);
      return change(old, { ...named(old, { source, files: old.files }, name), deleted });
    },
    async history(id) {
      const stored = await enqueue(() => transact((within) => readHistory(within, id))).catch(
        () => [],
      );
      const now = get(id);
      // A version from before history held files goes with those that it imports.
      const filesOf = ({ source, files }: Checkpoint) =>
        files ?? withDataFiles({ file: mainFileOf(now), source }, now.files).files?.slice();
      return withUnsaved(id, stored)
        .map((version) => ({ ...version, ...textOf({ ...version, files: filesOf(version) }) }))
        .filter((version) => codeOf(version) !== codeOf(now)).reverse();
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
