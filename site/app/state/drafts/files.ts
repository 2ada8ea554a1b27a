/** A draft's files: what they are called, which are plugins, and the imports that join them. */
import { findImported, isDataFile, withDataFiles } from "../../../../core/data-files.ts";
import { type Guest, type SourceFile, stemOf } from "../../../../core/guest.ts";
import { importsIn, tokenize } from "../../../../core/tokens.ts";
import type { Draft } from "../../../formats/mod.ts";

/** All the text of a draft, or of one of its versions. */
export type DraftText = Pick<Draft, "source" | "files">;
type Named = Pick<Draft, "name" | "source" | "files">;

const MAX_STEM_CHARACTERS = 60;
/** The start of an import, its quote, and the name after `./`. */
const OWN_IMPORT = /(\b(?:from|import)\s*(["'])\.\/)([^"'\n]+)(?=\2)/g;

/** The main file is called after the plugin, unless another file has that name. */
export function mainFileOf({ name, files = [] }: Pick<Draft, "name" | "files">): string {
  let stem = name.slice(0, MAX_STEM_CHARACTERS);
  while (files.some(({ file }) => stemOf(file) === stem)) stem += "-plugin";
  return `${stem}.ts`;
}

/** The main file first. */
export function filesOfDraft(draft: Named): SourceFile[] {
  return [{ file: mainFileOf(draft), source: draft.source }, ...draft.files ?? []];
}

/** Each keystroke asks for the guests of each draft, and only one draft has changed. */
const guestsByDraft = new WeakMap<Named, readonly Guest[]>();

/** The main file and then each other plugin, with the data files that it imports. */
export function guestsOfDraft(draft: Named): readonly Guest[] {
  const known = guestsByDraft.get(draft);
  if (known) return known;
  const [main, ...rest] = filesOfDraft(draft);
  const data = rest.filter(({ source }) => isDataFile(source));
  const guests = [main, ...rest.filter((each) => !data.includes(each))]
    .map((guest) => data.length ? withDataFiles(guest, data) : guest);
  guestsByDraft.set(draft, guests);
  return guests;
}

/** What these files import from beside them, as in `./levels.ts`. */
export function specifiersIn(files: readonly SourceFile[]): string[] {
  return files.flatMap(({ source }) => importsIn(tokenize(source)))
    .map(({ specifier }) => specifier).filter((specifier) => specifier.startsWith("./"));
}

export function importsFile(files: readonly SourceFile[], file: string): boolean {
  return specifiersIn(files).some((specifier) => findImported(specifier, [{ file, source: "" }]));
}

/** The same text, with each import of the file `from` now naming `to`. */
export function withImportsMoved(text: DraftText, from: string, to: string): DraftText {
  if (from === to) return text;
  const move = (source: string) =>
    source.replace(OWN_IMPORT, (whole, start: string, _quote, name: string) => {
      if (stemOf(name) !== stemOf(from)) return whole;
      return start + (name === stemOf(name) ? stemOf(to) : to);
    });
  const files = text.files?.map(({ file, source }) => ({ file, source: move(source) }));
  return textOf({ source: move(text.source), files });
}

/** Sets a file's text. One that is new goes last. */
export function withFile(draft: Named, { file, source }: SourceFile): DraftText {
  const { files = [] } = draft;
  if (file === mainFileOf(draft)) return textOf({ source, files });
  const at = files.findIndex((each) => each.file === file);
  return {
    source: draft.source,
    files: at < 0 ? [...files, { file, source }] : files.with(at, { file, source }),
  };
}

export function withoutFile({ source, files }: DraftText, file: string): DraftText {
  return textOf({ source, files: files?.filter((each) => each.file !== file) });
}

export function withFileRenamed({ source, files }: DraftText, from: string, to: string): DraftText {
  const renamed = files?.map((each) => each.file === from ? { ...each, file: to } : each);
  return withImportsMoved({ source, files: renamed }, from, to);
}

/** Just the text. One file alone has no `files`, as the first release stored it. */
export function textOf({ source, files }: DraftText): DraftText {
  return files?.length ? { source, files } : { source };
}

export function withText(draft: Draft, text: DraftText): Draft {
  const { files: _, ...rest } = draft;
  return { ...rest, ...textOf(text) };
}
