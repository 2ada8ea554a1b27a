/**
 * How text becomes words, and words the terms of the index. It is done here, and not by either
 * database's own search, so that both find the same. The results are stored, so a change to these
 * rules needs a migration.
 */
import anyAscii from "any-ascii";
import type { Described } from "./store.ts";

/** A longer word is filed under its start, and the rest is checked against the entry's words. */
const TERM_CHARACTERS = 10;
const WORD_CHARACTERS = 64;
/** Different words, past which an entry's text is not searched. */
const MAX_WORDS = 1000;

/** Scripts that put no spaces between words. There, each letter starts a word of up to three. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{scx=${script}}`).join("");
const LETTER = "[\\p{L}\\p{N}\\p{M}]";
const UNSPACED_LETTER = `[${LETTER}&&[${UNSPACED}]]`;
const WORD = new RegExp(
  `(?=(${UNSPACED_LETTER}{1,3})).|[${LETTER}--[${UNSPACED}]]+|\\p{Extended_Pictographic}`,
  "gv",
);

/** Accents, the optional vowels of Hebrew and Arabic, and what is never drawn. */
const IGNORED = /[\u0300-\u036f]|[\p{Mn}&&[\u0591-\u05c7\u064b-\u065f]]|\p{DI}/gv;

/** Latin letters such as "ł", "ø" and "æ", which are not a plain letter and an accent. */
const SPECIAL_LATIN = /(?![a-z])\p{sc=Latin}/gu;

/** Each listed entry is filed under this. Like a game's term, it cannot be a word. */
export const EVERYTHING = "*";
export const gameTerm = (game: string) => `game:${game}`;
export const wordTerm = (word: string) => cut(word, TERM_CHARACTERS);

/** Letters, digits and emoji alone, whatever their case, accents and width. */
export function wordsOf(text: string): string[] {
  // Going by way of upper case makes "ß" and "ss" alike.
  const folded = text.normalize("NFKD").replace(IGNORED, "")
    .toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").replace(
      SPECIAL_LATIN,
      plainLetters,
    ).normalize("NFC");
  const words = folded.matchAll(WORD).map((match) => cut(match[1] ?? match[0], WORD_CHARACTERS));
  return [...new Set(words)].slice(0, MAX_WORDS);
}

/** What an entry is found by, as it is stored. */
export function entryWords(
  { game, name, title, author, description }: Omit<Described, "id" | "publishedAt">,
): string {
  return wordsOf([game, name, title, author, description].join(" ")).join(" ");
}

/** All that an entry is filed under. */
export function termsOf(game: string, words: readonly string[]): string[] {
  const terms = new Set([EVERYTHING, gameTerm(game)]);
  for (const word of words) {
    let start = "";
    for (const character of wordTerm(word)) terms.add(start += character);
  }
  return [...terms];
}

function plainLetters(letter: string): string {
  return anyAscii(letter).toLowerCase().replace(/[^a-z]/g, "") || letter;
}

function cut(word: string, characters: number): string {
  return [...word].slice(0, characters).join("");
}
