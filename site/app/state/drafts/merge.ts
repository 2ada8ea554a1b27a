/** Joins an edit with what another tab has stored meanwhile, so that it changes only what it touched. */
import { codeOf } from "../../../../core/guest.ts";
import type { Draft } from "../../../formats/mod.ts";
import { newId } from "../storage/mod.ts";
import { type DraftText, withText } from "./files.ts";
import { readField, writeField } from "./manifest-text.ts";
import { nameIn } from "./naming.ts";

/** The key of the main file, which no other file can have as its name. */
const MAIN = "";

export interface Merged {
  readonly draft: Draft;
  /** The earlier of the two, if both changed one file. */
  readonly displaced?: Draft;
}

/** `base` is what `edited` grew out of. Where both changed one file, the later text wins. */
export function mergeEdit(
  base: DraftText & { readonly deleted?: boolean },
  stored: Draft,
  edited: Draft,
): Merged {
  const [earlier, later] = stored.editedAt > edited.editedAt ? [edited, stored] : [stored, edited];
  const [was, older, newer] = [base, earlier, later].map(textsOf);
  const texts = new Map<string, string>();
  let clashed = false;
  for (const file of new Set([...newer.keys(), ...older.keys()])) {
    const [before, first, second] = [was, older, newer].map((each) => each.get(file));
    clashed ||= first !== before && second !== before && first !== second;
    const text = second === before ? first : second;
    if (text !== undefined) texts.set(file, text);
  }

  const source = keepRename(base.source, earlier.source, texts.get(MAIN) ?? later.source);
  const files = [...texts].filter(([file]) => file !== MAIN)
    .map(([file, source]) => ({ file, source }));
  const { name } = nameIn(source) === nameIn(later.source) ? later : earlier;
  const { deleted } = !!later.deleted === base.deleted ? earlier : later;
  const draft = withText({ ...later, name, deleted }, { source, files });
  const isLater = codeOf(draft) === codeOf(later) && !!deleted === !!later.deleted;
  return {
    // No one tab wrote a mixture, so none may carry on over it without a merge.
    draft: isLater ? later : { ...draft, editedAt: later.editedAt + 1, tab: newId() },
    displaced: clashed ? earlier : undefined,
  };
}

function textsOf({ source, files = [] }: DraftText): Map<string, string> {
  return new Map([{ file: MAIN, source }, ...files].map(({ file, source }) => [file, source]));
}

/** The winning text, with any name or title that only the other text changed. */
function keepRename(base: string, other: string, winner: string): string {
  return ["name", "title"].reduce((source, key) => {
    const [before, theirs] = [readField(base, key), readField(other, key)];
    const isTheirs = theirs !== undefined && theirs !== before && readField(source, key) === before;
    return isTheirs ? writeField(source, key, theirs) : source;
  }, winner);
}
