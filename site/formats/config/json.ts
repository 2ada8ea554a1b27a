/** Reads JSON, flat or by plugin, with the comments and loose quoting of a hand-written file. */
import { printParseErrorCode, visit } from "jsonc-parser";
import type { Section } from "./entry.ts";
import { ConfigError } from "./error.ts";

/** The file's own object, and one for each plugin inside it. */
const MAX_DEPTH = 2;
const SHAPE = 'Write { "key": value } or { "plugin": { "key": value } }.';

/** JSON has no comments of its own, so people and editors put them under keys like these. */
const NOTE = /^(\$|_|\/\/)/;

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const SINGLE_QUOTED = /'([^'\n]*)'/;
/** A name or a number, with any decimal comma or grouped thousands. */
const UNQUOTED = /([\w.+-]+(?:[, ']\d[\d.]*)*)/;
const INI_COMMENT = /([;#].*)/;
const TOKEN = new RegExp(
  [STRING_OR_COMMENT, SINGLE_QUOTED, UNQUOTED, INI_COMMENT].map(({ source }) => source).join("|"),
  "g",
);

const PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a key is missing",
  ValueExpected: "a value is missing",
  ColonExpected: 'a ":" is missing',
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: 'a closing "}" is missing',
  EndOfFileExpected: 'there is more after the closing "}"',
  UnexpectedEndOfComment: "a comment is not closed",
  UnexpectedEndOfString: "a closing quote is missing",
};

export function parseJson(text: string): Section[] {
  const bare: Section = { entries: [] };
  const sections = [bare];
  const open: Section[] = [];
  let key = "";

  // The parser counts lines from 0. Throwing stops it, so deep nesting cannot fill the stack.
  visit(quoteWords(text), {
    onObjectBegin(_offset, _length, row) {
      const line = row + 1;
      if (open.length === MAX_DEPTH) {
        throw new ConfigError(`This is nested too deeply. ${SHAPE}`, line);
      }
      if (open.length) sections.push({ heading: { name: key, line }, entries: [] });
      open.push(sections[sections.length - 1]);
    },
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (name) => void (key = name),
    onLiteralValue(value, _offset, _length, row) {
      if (NOTE.test(key)) return;
      open.at(-1)?.entries.push({ key, value: String(value), line: row + 1 });
    },
    onArrayBegin(_offset, _length, row) {
      throw new ConfigError(`Tuning has no lists. ${SHAPE}`, row + 1);
    },
    onError(code, _offset, _length, row) {
      const problem = PROBLEMS[printParseErrorCode(code)] ?? "a character is out of place";
      throw new ConfigError(`This is not valid JSON: ${problem}.`, row + 1);
    },
  }, { allowTrailingComma: true });
  return sections;
}

/** Puts each word and number in double quotes, so that values are read just as INI's are. */
function quoteWords(text: string): string {
  return text.replace(TOKEN, (token, quoted?: string, unquoted?: string, comment?: string) => {
    const word = quoted ?? unquoted;
    if (word !== undefined) return JSON.stringify(word);
    return comment ? "" : token;
  });
}
