/** TypeScript that the sandbox lacks: it strips types, and QuickJS runs what is left. */
import { pairBrackets, scan, type Token } from "../tokens.ts";
import type { Mistake } from "./mistake.ts";

export interface UnsupportedSyntax extends Mistake {
  /** Of a namespace, which is dropped: a file fails only when it comes to use this name. */
  readonly name?: string;
}

const SUSPECT = /@|\b(namespace|module|accessor|using)\s/;
const NAME = /^[\p{ID_Start}_$]/u;
/** These can follow a variable that happens to be called `using` or `accessor`. */
const OPERATOR = /^(in|of|instanceof|as|satisfies|extends|implements|from|is)$/;
const DECLARES_VALUE = /^(const|let|var|function|class|enum)$/;
/** One of a namespace's constants, with a value that depends on nothing. */
const CONSTANT = /export\s+const\s+(\w+)\s*=\s*(-?[\d.]+|"[^"\\\n]*"|true|false)\s*?(?:;|$)/gm;

export function findUnsupportedSyntax(source: string): UnsupportedSyntax[] {
  if (!SUSPECT.test(source)) return [];
  const tokens = scan(source);
  const pairs = pairBrackets(tokens);
  const found: UnsupportedSyntax[] = [];

  for (let at = 0; at < tokens.length; at++) {
    const { text, from, to } = tokens[at];
    const [before, next] = [tokens[at - 1]?.text, tokens[at + 1]];
    if (!next || before === "." || source.slice(to, next.from).includes("\n")) continue;
    const isNamed = NAME.test(next.text) && !OPERATOR.test(next.text);

    if (text === "@" && isNamed) {
      const message = "A plugin cannot use decorators. Take this one out, and call its function.";
      found.push({ from, to: next.to, message });
    } else if (text === "accessor" && (isNamed || next.text === "#")) {
      const message = 'A plugin cannot use "accessor". Delete the word, to leave a plain field.';
      found.push({ from, to: next.from, message, insert: "" });
    } else if (text === "using" && isNamed && /^([=:]|of)$/.test(tokens[at + 2]?.text)) {
      const message =
        'A plugin cannot use "using". Write "const", and clean up in a finally block.';
      found.push({ from, to, message });
    } else if (/^(namespace|module)$/.test(text) && isNamed) {
      let open = at + 2;
      while (tokens[open]?.text === ".") open += 2;
      const close = tokens[open]?.text === "{" && pairs.get(open);
      if (!close) continue;
      const block = tokens.slice(at, close + 1);
      if (before !== "declare" && hasValues(block)) found.push(namespace(source, block));
      at = close;
    }
  }
  return found;
}

function hasValues(block: readonly Token[]): boolean {
  return block.some(({ text }, at) =>
    DECLARES_VALUE.test(text) && block[at - 1].text !== "declare" &&
    !/^[:?(]$/.test(block[at + 1].text)
  );
}

function namespace(source: string, block: readonly Token[]): UnsupportedSyntax {
  const [{ from }, { text: name, to }, open] = block;
  const message = `A plugin cannot use a namespace, so "${name}" is left out. ` +
    `Make it an object, as in const ${name} = { … }, or move it to a file of its own.`;
  const end = block[block.length - 1].to;
  const body = source.slice(open.to, end - 1);
  const mistake = { from, to, message, name, loads: true };
  if (open.text !== "{" || body.replace(CONSTANT, "").trim()) return mistake;
  return { ...mistake, to: end, insert: `const ${name} = {${body.replace(CONSTANT, "$1: $2,")}};` };
}
