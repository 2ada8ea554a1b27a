/** QuickJS declares the names in `export const [A, B] = …`, but forgets to export them. */
import { tokenize } from "../../tokens.ts";

/** The statement that exports them, to go after the code. It is empty if there are none. */
export function arrayExportsOf(code: string): string {
  if (!/\bexport\s+(const|let|var)\s*[[{]/.test(code)) return "";
  const tokens = tokenize(code);
  const names = tokens.flatMap((token, at) =>
    token === "export" && /^(const|let|var)$/.test(tokens[at + 1])
      ? namesInArrayPatterns(tokens, at + 2)
      : []
  );
  return names.length ? `export { ${names.join(", ")} };` : "";
}

/** Of the destructuring pattern at `start`, if there is one. Its object patterns do get exported. */
function namesInArrayPatterns(tokens: readonly string[], start: number): string[] {
  const names: string[] = [];
  /** `(` stands for any bracket that is no pattern: one in a default value, or a computed key. */
  const open: string[] = [];
  for (let at = start; at < tokens.length && (at === start || open.length); at++) {
    const [before, token, within] = [tokens[at - 1], tokens[at], open.at(-1)];
    const isBinding = at === start || (within === "{" && before === ":") ||
      (within === "[" && /^([[,]|\.\.\.)$/.test(before));
    if (/^[[{(]$/.test(token)) open.push(isBinding ? token : "(");
    else if (/^[\]})]$/.test(token)) open.pop();
    else if (isBinding && within === "[" && /^[\p{L}_$]/u.test(token)) names.push(token);
  }
  return names;
}
