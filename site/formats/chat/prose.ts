/** Tells the sentences round some code from the code, where no fence does. */
import { createScanner, scan } from "../../../core/tokens.ts";

/** How a line of code starts, and a sentence such as "let me know" does not. */
export const CODE_LINE = new RegExp(
  `^[^\\S\\n]*(?:${
    [
      /import\s*(?:[{*"'“]|type\b|[\w$]+\s*(?:,|from\b))/,
      /export\s+(?:[{*]|(?:default|const|let|var|function|async|class|type|interface|enum)\b)/,
      /(?:const|let|var)\s+(?:[[{]|[\p{L}\w$]+\s*[=:;])/u,
      /(?:async\s+)?function\b[\s*]*(?:[\w$]+\s*)?[(<]/,
      /(?:class|interface|enum|type|namespace)\s+[\w$]+\s*(?:[{<=]|extends\b)/,
      /\/[/*]/,
    ].map(({ source }) => source).join("|")
  })`,
  "mu",
);
/** Code that starts in the middle of a line, after a colon or a quote. */
const RUN_IN = /(?<=[:：“‘«"'`] ?)(?:import ?\{|\/\/ Dino Arcade )/;
const JSON_START = /\{\s*["“]\w+["”]\s*:/;
const OPENING_QUOTE = /[“‘«"'`] ?$/;
const CLOSING_QUOTE = /[;)}](?=\s*[”’»"'`])/g;

const STATEMENT = /[;{}][ \t]*$| = |\bfrom\s*["']/m;
const WORD = /^[\p{L}\d_$]/u;
/** Where two words stand side by side in code, one of them is among these. */
const KEYWORDS = new Set(
  ("abstract accessor as asserts async await break case class const continue declare default " +
    "delete do else enum export extends for from function get if implements import in infer " +
    "instanceof interface is keyof let module namespace new of readonly return satisfies set " +
    "static throw type typeof unique using var void while yield").split(" "),
);
const SHORT_SENTENCE = /^\s*(?:\p{L}[\p{L}, ]*(?:[!:.?]+|['’]\p{L}.*)|https?:\/\/\S+|`{3,})\s*$/u;
/** An emoji, or the punctuation of another script. */
const FOREIGN_SIGN = /^[\p{Extended_Pictographic}。，！？：]/u;

/** Whether this is certainly no code, not even code with a slip in it. */
function isProse(text: string): boolean {
  if (STATEMENT.test(text) || CODE_LINE.test(text)) return false;
  if (SHORT_SENTENCE.test(text.trim().split("\n", 1)[0])) return true;
  const isPlainWord = (word = "") => WORD.test(word) && !KEYWORDS.has(word);
  return scan(text).some(({ text: word, to }, at, tokens) =>
    FOREIGN_SIGN.test(word) ||
    (isPlainWord(word) && isPlainWord(tokens[at + 1]?.text) &&
      text.slice(to, tokens[at + 1].from) === " ")
  );
}

/** The code or JSON without the sentences before and after it, if there are any. */
export function amidProse(text: string): string | undefined {
  const starts = [CODE_LINE, RUN_IN, JSON_START].map((each) => text.search(each));
  const start = Math.min(...starts.filter((at) => at >= 0));
  if (start === Infinity) return;
  const isQuoted = OPENING_QUOTE.test(text.slice(Math.max(0, start - 2), start));
  const before = text.slice(0, start).replace(OPENING_QUOTE, "");
  if (before.trim() && !isProse(before)) return;

  const rest = text.slice(start);
  const end = start === starts[2]
    ? endOfJson(rest)
    : isQuoted
    ? endOfQuotation(rest)
    : endOfCode(rest);
  if (end === undefined || (!text.slice(0, start).trim() && !rest.slice(end).trim())) return;
  return `${rest.slice(0, end).trimEnd()}\n`;
}

/** One that was cut short goes on to the end, and is then called damaged. */
function endOfJson(text: string): number | undefined {
  if (!/["“]ticks["”]\s*:/.test(text)) return;
  const end = text.lastIndexOf("}") + 1;
  return end && !/^\s*[,\]]/.test(text.slice(end)) ? end : text.length;
}

function endOfQuotation(text: string): number | undefined {
  const last = [...text.matchAll(CLOSING_QUOTE)].at(-1);
  return last && !STATEMENT.test(text.slice(last.index + 1)) ? last.index + 1 : undefined;
}

/** Prose can start only on a new line, after a whole statement, once the plugin is exported. */
function endOfCode(text: string): number {
  const scanner = createScanner(text);
  let [depth, isExported, end] = [0, false, text.length];
  let last = scanner.next();
  for (let token; last && (token = scanner.next()); last = token) {
    if (/^[[{(]$/.test(last.text)) depth++;
    if (/^[\]})]$/.test(last.text)) depth--;
    isExported ||= last.text === "default";
    if (!isExported || depth || !/^[;)}]$/.test(last.text)) continue;
    const lineBreak = text.slice(last.to, token.from).lastIndexOf("\n");
    if (lineBreak < 0) continue;
    const lineEnd = text.indexOf("\n", token.from);
    const line = text.slice(token.from, lineEnd < 0 ? undefined : lineEnd);
    if (!isProse(line)) continue;
    if (isProse(text.slice(token.from))) end = last.to + lineBreak;
    break;
  }
  return end;
}
