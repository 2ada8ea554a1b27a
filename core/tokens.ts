/** A guest's source as tokens, for what can be told of it without running it. */

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const STRING = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?/;
const TOKEN = new RegExp(
  `${COMMENT.source}|${STRING.source}|[\\p{ID_Continue}$]+|=>|\\?\\.|\\.{3}|\\S`,
  "gu",
);
/** From inside a template up to its end, or to its next `${`. */
const TEMPLATE_TEXT = /[^`\\$]*(?:(?:\\[^]?|\$(?!\{))[^`\\$]*)*(`|\$\{|$)/y;
/** From inside a regular expression up to its end, or the line's. */
const PATTERN_TEXT = /(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])*\/?/y;
/** After these a slash starts a regular expression. After others it divides. */
const BEFORE_PATTERN = /^([(,=:[&|?{;]|=>|return)$/;

/**
 * Words and punctuation, without comments. A string keeps its text, after one `"`. The text of a
 * template or a regular expression is left out, and a lone `"` stands for it.
 */
export function tokenize(source: string): string[] {
  const tokens: string[] = [];
  const openBraces: ("block" | "template")[] = [];
  const scanner = new RegExp(TOKEN);

  function skip(text: RegExp): string | undefined {
    text.lastIndex = scanner.lastIndex;
    const ending = text.exec(source)?.[1];
    scanner.lastIndex = text.lastIndex;
    tokens.push('"');
    return ending;
  }

  for (let match; (match = scanner.exec(source));) {
    const [token] = match;
    if (/^\/[/*]/.test(token)) continue;
    if (token === "{") openBraces.push("block");
    if (token === "`" || (token === "}" && openBraces.pop() === "template")) {
      if (skip(TEMPLATE_TEXT) === "${") openBraces.push("template");
    } else if (token === "/" && BEFORE_PATTERN.test(tokens.at(-1) ?? ";")) skip(PATTERN_TEXT);
    else tokens.push(/^["']/.test(token) ? `"${token.slice(1, -1)}` : token);
  }
  return tokens;
}

export interface Import {
  readonly specifier: string;
  /** The tokens between `import` and `from`, such as `{`, `clamp` and `}`. */
  readonly clause: readonly string[];
}

/** Each `import`, and each `export … from`. */
export function importsIn(tokens: readonly string[]): Import[] {
  let start = 0;
  return tokens.flatMap((token, at) => {
    if (token === "import" || token === "export") start = at;
    if ((token !== "from" && token !== "import") || tokens[at + 1]?.[0] !== '"') return [];
    const clause = tokens.slice(start + 1, at);
    start = at;
    return { specifier: tokens[at + 1].slice(1), clause };
  });
}
