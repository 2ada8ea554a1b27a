/** What keyboards, chat apps and terminals leave in code. Strings and comments are the author's. */
import { createScanner, type Token } from "../tokens.ts";
import type { Mistake } from "./mistake.ts";

/** How a terminal is told to change colour: ESC, "[", some numbers and a letter. */
// deno-lint-ignore no-control-regex
export const COLOUR_CODE = /\x1b\[[\d;]{0,40}[A-Za-z]/;

const COPIED_COLOUR = "This line has a colour code that was copied from a terminal. Delete it.";

const SUSPECT = /[^\t\n\r -~]/;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/;
/** The space before a token, after any comment. */
const ODD_SPACE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|([^\S\t\n\r ])/g;

const DOUBLE_QUOTES = "“”„＂「」«»";
const SINGLE_QUOTES = "‘’＇";
/** A string that opens with a curly quote. An apostrophe within a word does not close it. */
const CURLY_STRING = /^(?:[“”„＂「«](?:.*?[“”＂」»]|.*?")|[‘’＇].*?[‘’＇'](?!\p{L}))/u;
/** A string that opens with a straight quote, up to the curly one that was meant to close it. */
const HALF_CURLY_STRING = /^(?:".*?[“”＂]|'.*?[‘’＇](?!\p{L}))/u;
/** How far to look for a closing quote, so that a file full of opening ones is still read quickly. */
const MAX_CURLY_LENGTH = 300;

/** Those that Unicode's own normalisation does not put right. */
const CJK_PUNCTUATION: Readonly<Record<string, string>> = {
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "￥": "$",
};
const SIGNS: Readonly<Record<string, string>> = {
  "×": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!==",
  "⇒": "=>",
  "\u037e": ";",
};

/** In order. Each has its replacement, and none overlap, so all can be put right at once. */
export function findStrayCharacters(source: string): Mistake[] {
  if (!SUSPECT.test(source)) return [];
  const scanner = createScanner(source);
  const found: Mistake[] = [];
  let end = 0;
  for (let token; (token = scanner.next());) {
    addSpaces(found, source, end, token.from);
    const mistakes = mistakesAt(source, token);
    found.push(...mistakes);
    end = mistakes.at(-1)?.to ?? token.to;
    if (mistakes.length) scanner.resumeAt(end);
  }
  addSpaces(found, source, end, source.length);
  return found;
}

function addSpaces(found: Mistake[], source: string, start: number, end: number): void {
  const gap = source.slice(start, end);
  if (!SUSPECT.test(gap)) return;
  for (const { 0: text, 1: space, index } of gap.matchAll(ODD_SPACE)) {
    const from = start + index;
    if (!space && found.at(-1)?.message === COPIED_COLOUR) addColourCodes(found, text, from);
    if (!space || (from === 0 && space === "\ufeff")) continue;
    const kind = /[\u00a0\u202f]/.test(space)
      ? "a non-breaking space"
      : space === "\u3000"
      ? "a full-width space"
      : `an unusual space (${codeOf(space)})`;
    const insert = /[\u2028\u2029]/.test(space) ? "\n" : " ";
    const message = `This line has ${kind}. Use a plain one.`;
    found.push({ from, to: from + 1, message, insert, loads: true });
  }
}

/** A terminal that coloured a comment also put a code at its end, which is not the author's. */
function addColourCodes(found: Mistake[], comment: string, start: number): void {
  for (const { 0: code, index } of comment.matchAll(new RegExp(COLOUR_CODE, "g"))) {
    const from = start + index;
    found.push({ from, to: from + code.length, message: COPIED_COLOUR, insert: "", loads: true });
  }
}

function mistakesAt(source: string, { text, from, to }: Token): Mistake[] {
  const ahead = () => source.slice(from, from + MAX_CURLY_LENGTH);
  if (text.startsWith('"')) {
    const opening = source[from];
    const isOpen = /["']/.test(opening) && source[to - 1] !== opening;
    const meant = isOpen && HALF_CURLY_STRING.exec(ahead())?.[0];
    return meant ? [curlyQuote(source, from + meant.length - 1, opening)] : [];
  }
  if (!SUSPECT.test(text)) return [];

  if (DOUBLE_QUOTES.includes(text) || SINGLE_QUOTES.includes(text)) {
    const usual = SINGLE_QUOTES.includes(text) ? "'" : '"';
    const literal = CURLY_STRING.exec(ahead())?.[0];
    if (!literal) return [curlyQuote(source, from, usual)];
    const quote = [usual, '"', "'"].find((mark) => !literal.slice(1, -1).includes(mark)) ?? "`";
    return [from, from + literal.length - 1].map((at) => curlyQuote(source, at, quote));
  }

  const code = text === "\x1b" && COLOUR_CODE.exec(ahead());
  if (code && code.index === 0) {
    return [{ from, to: from + code[0].length, message: COPIED_COLOUR, insert: "" }];
  }
  const problem = replacementOf(text, source.slice(to, to + 2));
  return problem ? [{ from, to, ...problem }] : [];
}

function curlyQuote(source: string, from: number, insert: string): Mistake {
  const message = SINGLE_QUOTES.includes(source[from])
    ? "This line has curly quotes (‘ ’). Use straight ones (')."
    : 'This line has curly quotes (“ ”). Use straight ones (").';
  return { from, to: from + 1, message, insert };
}

/** `text` is one sign, or a word. A word in another script may well need its joiners. */
function replacementOf(text: string, after: string): Omit<Mistake, "from" | "to"> | undefined {
  const visible = text.replace(INVISIBLE, "");
  if (visible !== text && !SUSPECT.test(visible)) {
    const [character] = text.match(INVISIBLE) ?? [text];
    const kind = /\p{Cc}/u.test(character) ? "a control" : "an invisible";
    const message = `This line has ${kind} character (${codeOf(character)}). Delete it.`;
    return { message, insert: visible, loads: /^[a-z_$]/i.test(visible) };
  }
  if (/^[‐-―−]$/.test(text)) {
    // A phone makes one long dash of the two hyphens in "lives--".
    const insert = text === "—" && /^\s?[;)\n]/.test(after) ? "--" : "-";
    return { message: "This line has a long dash. Use a hyphen (-) for minus.", insert };
  }
  if (text === "…") {
    return { message: "This line has an ellipsis (…). Use three full stops.", insert: "..." };
  }
  if (Object.hasOwn(SIGNS, text)) {
    return { message: `Code has no "${text}". Use "${SIGNS[text]}".`, insert: SIGNS[text] };
  }
  const insert = Object.hasOwn(CJK_PUNCTUATION, text)
    ? CJK_PUNCTUATION[text]
    : FULL_WIDTH.test(text) && text.normalize("NFKC");
  if (!insert || SUSPECT.test(insert)) return;
  const message = `This line has a full-width "${text}". Use the plain "${insert}": ` +
    "switch the keyboard to English to type it.";
  return { message, insert, loads: /^[a-z_]/i.test(insert) };
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
