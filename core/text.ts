/** Cutting people's text between whole characters. */

/**
 * The longest start of a text that fits in `maxLength` UTF-16 units and splits no character, such
 * as a flag or a letter with its accents. QuickJS has no `Intl`, so this is for the host's side.
 */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(maxLength)?.index);
}

/** As `truncate`, with an ellipsis after a text that was cut. */
export function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${truncate(text, maxLength)}…` : text;
}

const MAX_EXCERPT_LENGTH = 40;

/** As much of a person's own text as a message repeats. */
export function excerpt(typed: string): string {
  return shorten(typed, MAX_EXCERPT_LENGTH);
}

/** Controls, and what has no width. Joiners are left, since emoji and some scripts need them. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

/** Spells out each character that would not show, or would act on a terminal, as `\u001b`. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The start of a person's own text, in quotes and on one line. */
export function quoteText(typed: string): string {
  return showInvisible(JSON.stringify(excerpt(typed)));
}
