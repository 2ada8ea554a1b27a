import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { ENGLISH, type Language } from "./language.ts";

/** The one in use. Whatever has read a message follows its changes. */
export const language = signal<Language>(ENGLISH);

const formats = new Map<string, IntlMessageFormat>();

/**
 * `message` must be a literal, since that is how the test for missing messages finds it. Call this
 * where the text is shown, and not as a module loads, so that it follows a change of language.
 */
export function t(message: string, values?: Readonly<Record<string, string | number>>): string {
  return values ? String(formatOf(message).format(values)) : lookUp(message) ?? message;
}

/** The same, for a sentence with markup: `rich("Tap <b>Share</b>", { b: (text) => <b>{text}</b> })`. */
export function rich<Markup>(
  message: string,
  values: Readonly<Record<string, string | number | ((parts: (string | Markup)[]) => Markup)>>,
): string | Markup | (string | Markup)[] {
  return formatOf(message).format<Markup>(values);
}

/**
 * For words that arrive as data, such as a plugin's title. Those that are not known stay as they are.
 * Numbers in them are placeholders: "Best chain 12" is found as "Best chain {0}".
 */
export function translate(text: string): string {
  const whole = lookUp(text);
  if (whole !== undefined) return whole;
  // A stranger's "{name} 1" must not be taken for a message that wants values.
  if (text.includes("{")) return text;
  const { message, numbers } = takeNumbers(text);
  if (lookUp(message) === undefined) return text;
  return String(formatOf(message).format(Object.fromEntries(numbers.entries())));
}

/** "7-3" is the message "{0}-{1}", with the numbers 7 and 3. */
export function takeNumbers(text: string): { message: string; numbers: string[] } {
  const numbers: string[] = [];
  const message = text.replace(/\d+(\.\d+)?/g, (number) => `{${numbers.push(number) - 1}}`);
  return { message, numbers };
}

/** For a server, whose readers each have a language. `write` must finish without waiting. */
export function inLanguage<Result>(chosen: Language, write: () => Result): Result {
  const previous = language.peek();
  language.value = chosen;
  try {
    return write();
  } finally {
    language.value = previous;
  }
}

function lookUp(message: string): string | undefined {
  const { messages } = language.value;
  return Object.hasOwn(messages, message) ? messages[message] : undefined;
}

function formatOf(message: string): IntlMessageFormat {
  const [text, { tag }] = [lookUp(message) ?? message, language.value];
  const format = formats.get(tag + text) ?? new IntlMessageFormat(text, tag);
  formats.set(tag + text, format);
  return format;
}
