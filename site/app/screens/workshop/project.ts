/** The project that is open in the Workshop, as the editor's extensions see it. */
import { type ChangeSpec, Facet } from "@codemirror/state";
import type { SourceFile } from "../../../../core/guest.ts";
import type { TuningValues } from "../../../../core/kernel/mod.ts";

/** What the preview's next run starts with, in place of what the project says. */
export interface PreviewStart {
  /** Stand-ins for files of the same names. They are not saved, and the next edit drops them. */
  readonly files?: readonly SourceFile[];
  readonly tuning?: TuningValues;
}

/** `files`, `importable` and `current` read signals, so an effect or a component follows them. */
export interface OpenProject {
  /** Each file with its current text, the main one first. */
  files(): readonly SourceFile[];
  /** What else it may import: kept guests, examples and other projects. */
  importable(): readonly SourceFile[];
  /** The name of the file in the editor. */
  current(): string;
  /** It is saved at once, and can be undone in that file. */
  edit(file: string, changes: ChangeSpec): void;
  /** Puts a file in the editor, with the caret on a line, counted from 1. */
  show(file: string, line?: number): void;
  playFrom(start: PreviewStart): void;
}

/** Each editor state of the Workshop has one. */
export const project = Facet.define<OpenProject, OpenProject>({ combine: ([open]) => open });
