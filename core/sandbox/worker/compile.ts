/** Strips a guest's types. Lines keep their numbers, so a stack trace points into the source. */
import { transform } from "sucrase";
import { findStrayCharacters, findUnsupportedSyntax } from "../../mistakes/mod.ts";
import { lineAt } from "../../tokens.ts";
import { arrayExportsOf } from "./array-exports.ts";

/** The parser's words, and plain ones for them. */
const PLAIN_WORDS: [RegExp, string][] = [
  [
    /^Unexpected token, expected ","$/,
    "a comma or a closing bracket is missing, here or just above",
  ],
  [/^Unexpected token, expected ";"$/, "something is extra or missing, such as a bracket or a +"],
  [/^Unexpected token, expected (".+")$/, "a $1 is missing, here or just above"],
  [/^Unexpected token$/, "something is unfinished or out of place, here or just above"],
  [/^Unterminated (string constant|template)$/, "a quote is opened and never closed"],
];

const LONE_DOT = /^[^"'`]*[a-z)\]]\.\s*([)\]},;]|$)/i;

export type Compiled = { code: string } | { message: string; line?: number };

export function compile(source: string): Compiled {
  try {
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    return { code: `${code}\n;${arrayExportsOf(code)}` };
  } catch (error) {
    if (!(error instanceof SyntaxError)) return { message: "Its code cannot be read." };
    const [, problem = error.message, at] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
    const line = at ? Number(at) : undefined;
    const cause = findCause(source, line);
    if (cause) return cause;
    // The parser takes whatever follows a dot as a name, and stumbles only later, maybe a line on.
    const dot = line &&
      [line, line - 1].find((each) => LONE_DOT.test(codeOn(source, each)));
    if (dot) return { message: "A name must follow the dot.", line: dot };
    return { message: `Syntax error: ${plainly(problem)}.`, line };
  }
}

function plainly(problem: string): string {
  return PLAIN_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), problem);
}

/** The first mistake that the eye would miss and that no file loads with, up to a line. */
export function findCause(
  source: string,
  lastLine = Infinity,
): { message: string; line: number } | undefined {
  const [first] = [...findStrayCharacters(source), ...findUnsupportedSyntax(source)]
    .filter(({ loads }) => !loads).sort((a, b) => a.from - b.from);
  const line = first && lineAt(source, first.from);
  return first && line <= lastLine ? { message: first.message, line } : undefined;
}

/** A line without its strings and its comment. */
function codeOn(source: string, line: number): string {
  const text = source.split("\n")[line - 1] ?? "";
  return text.replace(/"[^"]*"|'[^']*'|`[^`]*`|\/\/.*|\/\*.*|^\s*\*.*/g, "");
}
