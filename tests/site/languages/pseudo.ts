/** A language for trying layouts: English with accents, and two fifths longer. No build holds it. */

import { parseLanguage } from "../../../site/build/languages.ts";
import { type Language, parseMessage } from "../../../site/languages/mod.ts";
import { allMessages, isText, type Part } from "./messages.ts";

const GROWTH = 0.4;
const ACCENTED = { a: "á", e: "é", i: "í", o: "ó", u: "ú" };

let made: Promise<Language> | undefined;

export function pseudoLanguage(): Promise<Language> {
  return made ??= allMessages().then((messages) =>
    parseLanguage({
      tag: "en-XA",
      machineMade: true,
      messages: Object.fromEntries(messages.map((message) => [message, pseudo(message)])),
    })
  );
}

/** What a message becomes: "Menu" is "Ménúnú". */
export function pseudo(message: string): string {
  return printed(parseMessage(message));
}

function printed(parts: Part[]): string {
  return parts.map((part) => {
    if (isText(part)) return part.value.replace(/[A-Za-z]+/g, lengthen);
    if (!("value" in part)) return "#";
    if ("children" in part) return `<${part.value}>${printed(part.children)}</${part.value}>`;
    if (!("options" in part)) return `{${part.value}}`;
    const branches = Object.entries(part.options).map(([key, { value }]) =>
      `${key} {${printed(value)}}`
    );
    const kind = !("pluralType" in part)
      ? "select"
      : part.pluralType === "ordinal"
      ? "selectordinal"
      : "plural";
    return `{${part.value}, ${kind}, ${branches.join(" ")}}`;
  }).join("");
}

function lengthen(word: string): string {
  const longer = word + word.slice(-Math.ceil(word.length * GROWTH)).toLowerCase();
  return longer.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel]);
}
