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
const BEFORE_PATTERN = /^([(,=:[&|?{;]|=>|return|case|of)$/;

export interface Token {
  /** As {@link tokenize} gives it. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export interface Scanner {
  next(): Token | undefined;
  /** Goes on from another offset, as if a string had just ended there. */
  resumeAt(offset: number): void;
}

export function createScanner(source: string, start = 0): Scanner {
  const openBraces: ("block" | "template")[] = [];
  const pattern = new RegExp(TOKEN);
  let offset = start;
  let expectsValue = true;

  function skip(text: RegExp): string | undefined {
    text.lastIndex = offset;
    const ending = text.exec(source)?.[1];
    offset = text.lastIndex;
    return ending;
  }

  function finish(text: string, from: number): Token {
    // A "!" comes before a value or after one, and changes neither.
    if (text !== "!") expectsValue = BEFORE_PATTERN.test(text);
    return { text, from, to: offset };
  }

  return {
    next() {
      pattern.lastIndex = offset;
      for (let match; (match = pattern.exec(source));) {
        const [text] = match;
        offset = pattern.lastIndex;
        if (/^\/[/*]/.test(text)) continue;
        if (text === "{") openBraces.push("block");
        if (text === "`" || (text === "}" && openBraces.pop() === "template")) {
          if (skip(TEMPLATE_TEXT) === "${") openBraces.push("template");
        } else if (text === "/" && expectsValue) skip(PATTERN_TEXT);
        else return finish(/^["']/.test(text) ? `"${text.slice(1, -1)}` : text, match.index);
        return finish('"', match.index);
      }
    },
    resumeAt(next) {
      offset = next;
      expectsValue = false;
    },
  };
}

/** The tokens, each with its offsets. */
export function scan(source: string): Token[] {
  const scanner = createScanner(source);
  const tokens: Token[] = [];
  for (let token; (token = scanner.next());) tokens.push(token);
  return tokens;
}

/**
 * Words and punctuation, without comments. A string keeps its text, after one `"`. The text of a
 * template or a regular expression is left out, and a lone `"` stands for it.
 */
export function tokenize(source: string): string[] {
  const scanner = createScanner(source);
  const texts: string[] = [];
  for (let token; (token = scanner.next());) texts.push(token.text);
  return texts;
}

/** For each bracket's index, that of the other of its pair. */
export function pairBrackets(tokens: readonly Token[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ text }, at) => {
    if (/^[[{(]$/.test(text)) open.push(at);
    const opening = /^[\]})]$/.test(text) ? open.pop() : undefined;
    if (opening !== undefined) pairs.set(opening, at).set(at, opening);
  });
  return pairs;
}

/** The line that an offset is on, counted from 1. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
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
