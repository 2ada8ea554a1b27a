/**
 * The edits that the database does not have yet. Each is mirrored in `localStorage`, which answers
 * at once, under a key of its own tab's. Whichever tab comes next finishes what a killed one left.
 */
import * as v from "valibot";
import { codeOf } from "../../../../core/guest.ts";
import { DRAFT, DRAFT_WITH_HISTORY } from "../../../formats/mod.ts";
import { STORAGE_PREFIX } from "../../boot/mod.ts";
import type { NoticeSink } from "../notices.ts";
import { type Kind, openLocalStore } from "../storage/mod.ts";
import { thin } from "./checkpoints.ts";

const EDIT = v.object({
  ...DRAFT_WITH_HISTORY.entries,
  /** The main file that it started from. A new draft has none. */
  base: v.optional(v.string()),
  /** The other files that it started from. */
  baseFiles: DRAFT.entries.files,
  wasDeleted: v.optional(v.boolean()),
});

export type Edit = v.InferOutput<typeof EDIT>;

/** By `DRAFT/TAB`. */
const EDITS: Kind<Edit> = {
  key: "drafts/",
  schema: EDIT,
  // Version 2 has several files.
  migrations: [{
    up: (edit) => edit,
    down: (edit) => v.is(EDIT, edit) && !hasFiles(edit) ? edit : undefined,
  }],
};

function hasFiles({ draft, baseFiles, history }: Edit): boolean {
  return !!baseFiles?.length || [draft, ...history].some(({ files }) => files?.length);
}

/** Calls back when the database has taken another tab's edit, which is when its mirror goes. */
export function onSavedElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue === null && key?.startsWith(STORAGE_PREFIX + EDITS.key)) listener();
  });
}

export interface UnsavedEdits {
  /** Oldest first. */
  edits(): Edit[];
  /** Whether some edit is in memory only. */
  atRisk(): boolean;
  /** Adds an edit, in place of the one that it carries on from. */
  add(edit: Edit): void;
  /** Forgets edits that have been saved, unless they have been carried on since. */
  markSaved(edits: readonly Edit[]): void;
  /** Takes up what other tabs have left. */
  loadFromOtherTabs(): void;
}

export function openUnsavedEdits(tab: string, notices: NoticeSink): UnsavedEdits {
  const store = openLocalStore(notices);
  const pending = new Map<string, Edit>();
  const unmirrored = new Set<string>();
  const read = (key: string) => store.read(EDITS, key);

  function forget(key: string, { draft }: Edit): void {
    // Another tab's key may hold something later by now.
    if ((read(key)?.draft.editedAt ?? Infinity) <= draft.editedAt) {
      store.write(EDITS, undefined, key);
    }
    pending.delete(key);
    unmirrored.delete(key);
  }

  return {
    edits: () => [...pending.values()].sort((a, b) => a.draft.editedAt - b.draft.editedAt),
    atRisk: () => unmirrored.size > 0,
    add(edit) {
      const key = `${edit.draft.id}/${tab}`;
      const base = edit.base === undefined
        ? undefined
        : codeOf({ source: edit.base, files: edit.baseFiles });
      const carriedOn = [...pending].filter(([other, { draft }]) =>
        other === key || (draft.id === edit.draft.id && codeOf(draft) === base)
      );
      const run = [...carriedOn.map(([, each]) => each), edit];
      const joined = {
        ...run[0],
        draft: edit.draft,
        history: thin(run.flatMap(({ history }) => history)),
      };
      pending.set(key, joined);
      try {
        store.writeAll([{ kind: EDITS, id: key, value: joined }]);
        unmirrored.delete(key);
        for (const [other, each] of carriedOn) if (other !== key) forget(other, each);
      } catch {
        unmirrored.add(key);
      }
    },
    markSaved(edits) {
      for (const [key, edit] of pending) if (edits.includes(edit)) forget(key, edit);
    },
    loadFromOtherTabs() {
      for (const key of store.ids(EDITS)) {
        const edit = !key.endsWith(`/${tab}`) && read(key);
        if (edit) pending.set(key, edit);
      }
    },
  };
}
