import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";

export interface Language {
  /** Such as `es` or `zh-Hans`. */
  readonly tag: string;
  /** Each translation, by its English text. */
  readonly messages: Readonly<Record<string, string>>;
}

/** The one in use. Whatever has read a message follows its changes. */
export const language = signal<Language>({ tag: "en", messages: {} });

const formats = new Map<string, IntlMessageFormat>();

/**
 * `message` must be a literal, since that is how the test for missing messages finds it. Call this
 * where the text is shown, and not as a module loads, so that it follows a change of language.
 */
export function t(message: string, values?: Readonly<Record<string, string | number>>): string {
  const text = translate(message);
  if (!values) return text;
  const { tag } = language.value;
  const format = formats.get(tag + text) ??
    new IntlMessageFormat(text, tag, undefined, { ignoreTag: true });
  formats.set(tag + text, format);
  return String(format.format(values));
}

/** For words that arrive as data, such as a plugin's title. Those that are not known stay as they are. */
export function translate(text: string): string {
  const { messages } = language.value;
  return Object.hasOwn(messages, text) ? messages[text] : text;
}
