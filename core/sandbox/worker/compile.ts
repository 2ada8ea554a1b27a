/** Strips a guest's types. Lines keep their numbers, so a stack trace points into the source. */
import { transform } from "sucrase";

/** What phones and chat apps put in place of plain characters. */
const LOOKALIKES = [
  { pattern: /[“”„]/, advice: 'This line has curly quotes (“ ”). Use straight ones (").' },
  { pattern: /[‘’]/, advice: "This line has curly quotes (‘ ’). Use straight ones (')." },
  { pattern: /[–—−]/, advice: "This line has a long dash. Use a hyphen (-) for minus." },
  { pattern: /…/, advice: "This line has an ellipsis (…). Use three full stops." },
];

export type Compiled = { code: string } | { message: string; line?: number };

export function compile(source: string): Compiled {
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true });
  } catch (error) {
    if (!(error instanceof SyntaxError)) return { message: "Its code cannot be read." };
    const [, problem = error.message, at] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
    const line = at ? Number(at) : undefined;
    return { message: adviseOn(source, line) ?? `Syntax error: ${problem}.`, line };
  }
}

/** The likely cause of a syntax error on a line, if it is one that the eye would miss. */
export function adviseOn(source: string, line = 0): string | undefined {
  const text = source.split("\n")[line - 1] ?? "";
  const code = text.replace(/"[^"]*"|'[^']*'|`[^`]*`|\/\/.*/g, "");
  return LOOKALIKES.find(({ pattern }) => pattern.test(code))?.advice;
}
