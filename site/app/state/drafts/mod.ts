/**
 * Drafts: the Workshop's projects, as they are stored. A draft is one file or more, of any text,
 * saved at each keystroke, with a history of its earlier versions.
 * @module
 */
import type { Draft } from "../../../formats/mod.ts";
import type { NoticeSink } from "../notices.ts";
import { createDrafts, type Drafts, type NewDraft } from "./store.ts";
import { onSavedElsewhere } from "./unsaved-edits.ts";

export { changeBetween, MAX_CHECKPOINTS } from "./checkpoints.ts";
export type { Checkpoint, Draft } from "../../../formats/backup/mod.ts";
export {
  type DraftText,
  filesOfDraft,
  guestsOfDraft,
  importsFile,
  mainFileOf,
  specifiersIn,
  withFile,
  withFileRenamed,
  withoutFile,
} from "./files.ts";
export { loadExamples, remixQuest } from "../examples.ts";
export { MAX_TYPED_NAME_CHARACTERS, nameIn, titleOfDraft, toName, withName } from "./naming.ts";
export { DELETED_KEPT_DAYS, mergeDrafts } from "./queries.ts";
export type { Drafts, NewDraft };

let drafts: Drafts | undefined;

/**
 * The page has one set of drafts, so that those which storage refused outlast the Workshop and reach
 * a backup. It never rejects.
 */
export async function openDrafts(notices: NoticeSink): Promise<Drafts> {
  if (!drafts) {
    const { refresh } = drafts = createDrafts(notices);
    onSavedElsewhere(refresh);
    // A tab in the background may be frozen, and hears of no restored backup.
    addEventListener("visibilitychange", () => !document.hidden && refresh());
  }
  await drafts.refresh();
  return drafts;
}

/** The page's drafts, or none until they have been opened. It is reactive. */
export function openedDrafts(): Draft[] {
  return drafts?.list() ?? [];
}
export { TUTORIAL, type TutorialProgress } from "./tutorial.ts";
