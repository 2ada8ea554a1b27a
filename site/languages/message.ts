/** A message, before and after it is parsed. The build parses each, so the app ships no parser. */
import { IntlMessageFormat } from "intl-messageformat";
import { mixText } from "../../core/kernel/mod.ts";

export type Parts = ReturnType<IntlMessageFormat["getAst"]>;

/** What the build puts in the place of a literal that has values or tags. */
export interface ParsedMessage {
  readonly id: string;
  readonly parts: Parts;
}

/** A hash of the English text, by which a built language holds a message without repeating it. */
export function idOfMessage(text: string): string {
  return (mixText(0, text) >>> 0).toString(36);
}

/** Whether it has no values and no tags, and so can be shown as it is. */
export function isPlain(text: string): boolean {
  return !/[{<]/.test(text);
}

/** Throws if it is not ICU MessageFormat. */
export function parseMessage(text: string): Parts {
  return new IntlMessageFormat(text, "en").getAst();
}
