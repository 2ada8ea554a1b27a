/** What the list does to drafts, wherever it is shown. */
import { t } from "../../../languages/mod.ts";
import { isReserved } from "../../../session/mod.ts";
import {
  type Checkpoint,
  type Draft,
  type Drafts,
  nameIn,
  type NewDraft,
  titleOfDraft,
} from "../../state/drafts/mod.ts";
import type { App } from "../../state/mod.ts";

export interface DraftActions {
  readonly app: App;
  readonly drafts: Drafts;
  /** Shows a draft in the Workshop. */
  open(draft: Draft): void;
  /** A draft has been deleted or brought back. */
  onChange?(draft: Draft): void;
}

export function startDraft(
  { app, drafts, open }: DraftActions,
  source: string,
  options?: NewDraft,
): void {
  // A second tap can come while the Workshop is loading, and must not make a second draft.
  if (app.opening.peek()) return;
  open(drafts.create(source, { ...options, taken: app.catalogue.peek().names }));
}

/**
 * Whether a draft may not be renamed to this. Playing a draft puts its name among the device's
 * `plugins`, so one that it has had itself does not count there.
 */
export function isNameTaken(
  name: string,
  draft: Draft,
  history: readonly Checkpoint[],
  all: readonly Draft[],
  plugins: readonly string[],
): boolean {
  if (isReserved(name) || all.some((other) => other.id !== draft.id && other.name === name)) {
    return true;
  }
  const own = [draft.name, ...history.map(({ source }) => nameIn(source))];
  return plugins.includes(name) && !own.includes(name);
}

export function deleteDraft(actions: DraftActions, draft: Draft): void {
  const deleted = actions.drafts.setDeleted(draft.id, true);
  actions.onChange?.(deleted);
  actions.app.notices.show({
    kind: "news",
    cause: draft.id,
    text: t("Deleted {name}.", { name: titleOfDraft(draft) }),
    actions: [{ label: t("Undo"), run: () => bringBack(actions, draft) }],
  });
}

export function bringBack({ app, drafts, onChange }: DraftActions, { id }: Draft): void {
  const draft = drafts.setDeleted(id, false);
  onChange?.(draft);
  app.notices.clear(id);
}
