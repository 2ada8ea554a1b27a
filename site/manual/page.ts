/** The manual as data: the build writes `manual.json` for the app, and `docs.json` for the server. */

export const CONTENTS = "index";

/** Each page, by its file's name without `.md`. */
export type Manual = Readonly<Record<string, Page | undefined>>;

export interface Page {
  /** The words of its first heading. */
  readonly title: string;
  readonly content: readonly Part[];
}

/**
 * Each phone keeps the manual, so it holds nothing that can be worked out as a page is shown. In a
 * string, code is between backticks, as in Markdown.
 */
export type Part = string | Element | Link | WebLink | Listing | Table | Steps | Picture | Verbatim;

/** An HTML element. There are thousands, so it is a list and not an object. */
export type Element = readonly [tag: string, ...children: Part[]];

export interface WebLink {
  readonly href: string;
  readonly label: readonly Part[];
}

/** Its first row is its header. Each part is a cell. */
export interface Table {
  readonly rows: readonly (readonly Part[])[];
}

/** A numbered list. */
export interface Steps {
  readonly start: number;
  readonly items: readonly Part[];
}

export interface Picture {
  readonly src: string;
  readonly alt: string;
}

/** Text whose backticks are only backticks. */
export interface Verbatim {
  readonly verbatim: string;
}

/** A link to somewhere in the manual. */
export interface Link {
  readonly to: Place;
  readonly label: readonly Part[];
}

export interface Listing {
  readonly code: string;
  readonly language?: string;
}

/** A page, and perhaps the anchor of a heading on it. */
export interface Place {
  readonly page: string;
  readonly anchor?: string;
}

/** Whether some code can run as it stands. A fragment imports nothing, or exports nothing. */
export function isWholePlugin(source: string): boolean {
  return /^import /m.test(source) && /^export default /m.test(source);
}
