/** Strips a guest's types. Lines keep their numbers, so a stack trace points into the source. */
import { transform } from "sucrase";
import { arrayExportsOf } from "./array-exports.ts";

/** What phones and chat apps put in place of plain characters. */
const LOOKALIKES = [
  { pattern: /[“”„]/, advice: 'This line has curly quotes (“ ”). Use straight ones (").' },
  { pattern: /[‘’]/, advice: "This line has curly quotes (‘ ’). Use straight ones (')." },
  { pattern: /[–—−]/, advice: "This line has a long dash. Use a hyphen (-) for minus." },
  { pattern: /…/, advice: "This line has an ellipsis (…). Use three full stops." },
];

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
    // The parser takes whatever follows a dot as a name, and stumbles only later, maybe a line on.
    const dot = line && !adviseOn(source, line) &&
      [line, line - 1].find((each) => LONE_DOT.test(codeOn(source, each)));
    if (dot) return { message: "A name must follow the dot.", line: dot };
    return { message: adviseOn(source, line) ?? `Syntax error: ${plainly(problem)}.`, line };
  }
}

function plainly(problem: string): string {
  return PLAIN_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), problem);
}

/** The likely cause of a syntax error on a line, if it is one that the eye would miss. */
export function adviseOn(source: string, line = 0): string | undefined {
  const code = codeOn(source, line);
  return LOOKALIKES.find(({ pattern }) => pattern.test(code))?.advice;
}

/** A line without its strings and its comment. */
function codeOn(source: string, line: number): string {
  const text = source.split("\n")[line - 1] ?? "";
  return text.replace(/"[^"]*"|'[^']*'|`[^`]*`|\/\/.*|\/\*.*|^\s*\*.*/g, "");
}
