/** What the page asks of the type checker, and what it answers. Offsets are UTF-16 code units. */
import type { SourceFile } from "../../../../../../core/guest.ts";
import type { SourceFinding, TextChange } from "../../../../../checks/source/mod.ts";

export interface Sources {
  /** The project's own, which a rename may change. */
  readonly files: readonly SourceFile[];
  readonly importable: readonly SourceFile[];
}

export interface Place {
  readonly file: string;
  readonly at: number;
}

/** A name that a module exports, as the importing file would call it. */
export interface Import {
  readonly name: string;
  readonly path: string;
  readonly kind: "default" | "value" | "type";
}

export interface Suggestion {
  readonly label: string;
  /** Higher comes first, among those that match what is typed equally well. */
  readonly boost?: number;
  readonly detail?: string;
  /** What to write in place of the label, as a CodeMirror snippet. */
  readonly template?: string;
  readonly needs?: Import;
}

export interface Suggestions {
  readonly from: number;
  readonly inString: boolean;
  readonly options: readonly Suggestion[];
}

export interface Help {
  /** Shown as one piece of code, whose middle part is in bold. */
  readonly code: readonly [before: string, bold: string, after: string];
  /** Markdown. */
  readonly doc: string;
}

export interface NameHelp extends Help {
  readonly from: number;
  readonly to: number;
  readonly canRename: boolean;
}

export type Renaming =
  | { readonly changes: readonly (readonly [file: string, changes: TextChange[]])[] }
  | { readonly refused: "not yours" | "not a name" | "taken" };

interface Exchanges {
  findings: [{ readonly file: string }, SourceFinding[]];
  suggestions: [Place, Suggestions];
  suggestionHelp: [Place & Pick<Suggestion, "label" | "needs">, Help];
  nameHelp: [Place, NameHelp];
  callHelp: [Place, Help];
  rename: [Place & { readonly name: string }, Renaming];
}

export type Topic = keyof Exchanges;
export type Question<T extends Topic> = Exchanges[T][0];
export type Answer<T extends Topic> = Exchanges[T][1] | undefined;

export interface Request<T extends Topic = Topic> {
  readonly topic: T;
  readonly question: Question<T>;
  readonly sources: Sources;
}

/** The worker sends an empty one when it is ready, and then one for each request. */
export interface Reply<T extends Topic = Topic> {
  readonly answer?: Answer<T>;
  /** What the compiler threw. */
  readonly failure?: string;
}

/** What the built-in plugins' types do not say, by the path that imports each. */
export type Manifests = Readonly<
  Record<string, { actions: readonly string[]; knobs: Readonly<Record<string, string>> }>
>;
