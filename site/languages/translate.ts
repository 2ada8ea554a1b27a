import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { ENGLISH, type Language } from "./language.ts";
import { idOfMessage, isPlain, type ParsedMessage } from "./message.ts";

type Message = string | ParsedMessage;
type Values<Markup> = Readonly<
  Record<string, string | number | ((parts: (string | Markup)[]) => Markup)>
>;

/** The one in use. Whatever has read a message follows its changes. */
export const language = signal<Language>(ENGLISH);

const NUMBER = /\d+(\.\d+)?/g;

const formats = new WeakMap<Language, Map<string, IntlMessageFormat>>();

/**
 * `message` must be a literal, since that is how the build and the tests find it. Call this where
 * the text is shown, and not as a module loads, so that it follows a change of language.
 */
export function t(message: Message, values?: Readonly<Record<string, string | number>>): string {
  return String(format(message, values));
}

/** The same, for a sentence with tags. A tag's value is a function that wraps the words inside it. */
export function rich<Markup>(
  message: Message,
  values: Values<Markup>,
): string | Markup | (string | Markup)[] {
  return format(message, values);
}

/**
 * For words that arrive as data, such as a plugin's title. Those that are not known stay as they are.
 * Numbers in them are values: "Best chain 12" is found as "Best chain {0}".
 */
export function translate(text: string): string {
  if (!isPlain(text)) return text;
  const numbers = text.match(NUMBER) ?? [];
  const known = [text, patternOf(text)]
    .find((each) => Object.hasOwn(language.value.messages, idOfMessage(each)));
  return known ? String(format(known, Object.fromEntries(numbers.entries()))) : text;
}

/** The text with a value in the place of each number. */
export function patternOf(text: string): string {
  let count = 0;
  return text.replace(NUMBER, () => `{${count++}}`);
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

function format<Markup>(message: Message, values?: Values<Markup>) {
  const { tag, messages } = language.value;
  const [key, english] = typeof message === "string"
    ? [idOfMessage(message), message]
    : [message.id, message.parts];
  const found = Object.hasOwn(messages, key) ? messages[key] : english;
  if (typeof found === "string" && isPlain(found)) return found;

  const made = formats.get(language.value) ?? new Map<string, IntlMessageFormat>();
  const formatter = made.get(key) ?? new IntlMessageFormat(found, tag);
  formats.set(language.value, made.set(key, formatter));
  return formatter.format<Markup>(values);
}
