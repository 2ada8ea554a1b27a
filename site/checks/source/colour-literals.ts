/** Finds the strings that a file gives as colours: to the pen, and in its definitions. */
import { pairBrackets, type Token } from "../../../core/tokens.ts";

export interface ColourLiterals {
  readonly drawn: ReadonlySet<Token>;
  /** The values in a skin's palette, which cannot be the palette's own names. */
  readonly inSkins: ReadonlySet<Token>;
  /** The keys in a skin's palette. A skin may add names of its own. */
  readonly skinNames: readonly string[];
}

/** From a token's index up to another's. */
type Span = readonly [start: number, end: number];

/** Which of its arguments is the colour, counted from 0. */
const PEN_METHODS = new Map(
  Object.entries({ tint: 0, entity: 1, polygon: 1, circle: 3, text: 3, rect: 4, line: 4 }),
);
/** Names that lead to more names than this go round in a circle, or lead too far to be sure. */
const MAX_STEPS = 12;

export function findColourLiterals(tokens: readonly Token[]): ColourLiterals {
  const pairs = pairBrackets(tokens);
  const textAt = (at: number) => tokens[at]?.text ?? "";
  const constants = new Map<string, number | undefined>();
  tokens.forEach(({ text }, at) => {
    const isDeclared = /^(const|let|var)$/.test(textAt(at - 1));
    const isParameter = /^[(,]$/.test(textAt(at - 1)) && textAt(at + 1) === ":";
    if (!isDeclared && !isParameter) return;
    // Of two with one name, there is no telling here which is meant.
    const isSure = textAt(at - 1) === "const" && textAt(at + 1) === "=" && !constants.has(text);
    if (isDeclared || constants.has(text)) constants.set(text, isSure ? at + 2 : undefined);
  });

  /** The index of the first such token that is in no bracket, or else the span's end. */
  function find([start, end]: Span, pattern: RegExp): number {
    let at = start;
    while (at < end && !pattern.test(textAt(at))) at = Math.max(at, pairs.get(at) ?? at) + 1;
    return Math.min(at, end);
  }

  function itemsAt(open: number): Span[] {
    const items: Span[] = [];
    const close = pairs.get(open) ?? open;
    for (let start = open + 1; start < close; start = items[items.length - 1][1] + 1) {
      items.push([start, find([start, close], /^,$/)]);
    }
    return items;
  }

  /** Each string, list or object that an expression may come to, by its first token. */
  function valuesOf([start, end]: Span, steps = MAX_STEPS): number[] {
    if (start >= end || steps <= 0) return [];
    const question = find([start, end], /^\?$/);
    if (question < end) {
      const colon = find([question, end], /^:$/);
      const branches: Span[] = [[question + 1, colon], [colon + 1, end]];
      return branches.flatMap((branch) => valuesOf(branch, steps - 2));
    }
    const last = find([start, end], /^(as|satisfies)$/) - 1;
    if (/^["[{]/.test(textAt(start)) && (pairs.get(start) ?? start) === last) return [start];
    if (textAt(last) === "]") {
      return valuesOf([start, pairs.get(last) ?? start], steps - 4)
        .flatMap((list) => partsOf(list, steps - 4));
    }
    if (textAt(last - 1) === ".") {
      return valuesOf([start, last - 1], steps - 2)
        .flatMap((object) => propertyOf(object, textAt(last), steps - 2));
    }
    const value = start === last ? constants.get(textAt(start)) : undefined;
    if (value === undefined) return [];
    return valuesOf([value, find([value, tokens.length], /^([;,}]|const|let|export)$/)], steps - 2);
  }

  function entriesOf(object: number): [key: string, value: Span][] {
    if (textAt(object) !== "{") return [];
    return itemsAt(object).map(([start, end]) => [
      textAt(start).replace(/^"/, ""),
      [textAt(start + 1) === ":" ? start + 2 : start, end],
    ]);
  }

  function propertyOf(object: number, name: string, steps = MAX_STEPS): number[] {
    return entriesOf(object).flatMap(([key, value]) => key === name ? valuesOf(value, steps) : []);
  }

  /** A list's items or an object's values. A string stands for itself. */
  function partsOf(value: number, steps = MAX_STEPS): number[] {
    if (textAt(value).startsWith('"')) return [value];
    const spans = textAt(value) === "[" ? itemsAt(value) : entriesOf(value).map(([, span]) => span);
    return spans.flatMap((span) => valuesOf(span, steps));
  }

  /** Whether the chain of calls that ends before this dot starts with the pen. */
  function isOnPen(dot: number): boolean {
    let at = dot - 1;
    while (textAt(at) === ")" && textAt((pairs.get(at) ?? 0) - 2) === ".") {
      at = (pairs.get(at) ?? 0) - 3;
    }
    return textAt(at) === "pen";
  }

  const drawn: number[] = [];
  const inSkins: number[] = [];
  const skinNames: string[] = [];
  tokens.forEach(({ text: callee }, at) => {
    if (textAt(at + 1) !== "(") return;
    const argument = (index: number) => valuesOf(itemsAt(at + 1)[index] ?? [0, 0]);
    const property = (name: string) => argument(0).flatMap((object) => propertyOf(object, name));
    const parts = (name: string) => property(name).flatMap((value) => partsOf(value));
    const index = PEN_METHODS.get(callee);
    if (index !== undefined && textAt(at - 1) === "." && isOnPen(at - 1)) {
      for (const value of argument(index)) drawn.push(value, ...propertyOf(value, "colour"));
    } else if (callee === "defineSprite") drawn.push(...parts("palette"));
    else if (callee === "defineParticles") drawn.push(...parts("colours"));
    else if (callee === "defineMap") {
      drawn.push(...parts("tiles").flatMap((tile) => propertyOf(tile, "look")));
    } else if (callee === "skin") {
      inSkins.push(...parts("palette"));
      skinNames.push(...property("palette").flatMap(entriesOf).map(([key]) => key));
    }
  });

  // A lone quote is a template or an empty string, which turns a tint off.
  const strings = (values: number[]) =>
    new Set(values.map((at) => tokens[at]).filter(({ text }) => /^"[^\\]+$/.test(text)));
  return { drawn: strings(drawn), inSkins: strings(inSkins), skinNames };
}
