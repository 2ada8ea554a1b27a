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
