/** Ways to make input up, and to spoil good input a little. */

import type { Dice } from "./dice.ts";

const NUMBERS = [0, -0, 1, -1, 0.5, 255, 65_536, 2 ** 31, 2 ** 53, -1e9, 1e308, 5e-324];
const WORDS = [
  ...["", " ", "\n", "\r\n", "\t", "\0", "\x1b[2J", "\ufeff", "\u200b", "\ud800", "🦖", "İ", "“"],
  ...["__proto__", "constructor", "toString", "length", "null", "NaN", "1e999", "-0", "1,5"],
  ...["{", "}", "[", "]", '"', "'", "`", "\\", "/*", "*/", "//", "#", ";", "=", ":", ",", "."],
  ...["%", "%25", "%00", "<b>", "../", "dino1", "dinorun1", "runner", "pong", "a.ts"],
];
/** A piece is repeated up to this many characters, which shows work that grows too fast. */
const LONGEST_RUN = 60_000;

export const anyText = (dice: Dice) => dice.upTo(4, () => dice.pick(WORDS)).join("");

export const anyNumber = (dice: Dice) => dice.oneIn(2) ? dice.pick(NUMBERS) : dice.below(300) - 20;

function anyValue(dice: Dice, depth = 2): unknown {
  const inner = () => anyValue(dice, depth - 1);
  return dice.pick([
    () => anyNumber(dice),
    () => anyText(dice),
    () => dice.pick([null, true, false]),
    () => depth ? dice.upTo(3, inner) : [],
    () => depth ? Object.fromEntries(dice.upTo(3, () => [dice.pick(WORDS), inner()])) : {},
  ])();
}

/** The same data with a few of its parts removed, repeated, renamed or replaced. */
export function mutateData<Data>(dice: Dice, data: Data): Data {
  const root = { data: structuredClone(data) };
  for (let edits = 1 + dice.below(2); edits > 0; edits--) {
    let [parent, key] = [root, "data"];
    while (Object(parent[key]) === parent[key] && Object.keys(parent[key]).length) {
      [parent, key] = [parent[key], dice.pick(Object.keys(parent[key]))];
      if (dice.oneIn(4)) break;
    }
    const old = parent[key];
    const set = (value, name = key) =>
      Object.defineProperty(parent, name, { value, enumerable: true, configurable: true });
    dice.pick([
      () => set(anyValue(dice)),
      () => set(typeof old === "string" ? mutateText(dice, old) : anyNumber(dice)),
      () => set(typeof old === "string" ? anyText(dice) : anyNumber(dice)),
      () => parent !== root && delete parent[key],
      () => set(old, Array.isArray(parent) ? `${parent.length}` : dice.pick(WORDS)),
    ])();
  }
  return root.data;
}

export function mutateText(dice: Dice, text: string): string {
  for (let edits = 1 + dice.below(2); edits > 0; edits--) {
    const from = dice.below(text.length + 1);
    const to = from + dice.below(dice.oneIn(8) ? text.length : 6);
    const piece = text.slice(from, to);
    const run = (unit: string) => unit.repeat(dice.below(LONGEST_RUN) / (unit.length + 1));
    const middle = dice.oneIn(200) ? run(dice.pick([piece, anyText(dice)])) : dice.pick([
      "",
      piece + piece,
      piece.toUpperCase(),
      dice.pick(WORDS),
      dice.pick(WORDS) + piece,
      `${anyNumber(dice)}`,
    ]);
    text = text.slice(0, from) + middle + (dice.oneIn(20) ? "" : text.slice(to));
  }
  return text;
}

export function mutateBytes(dice: Dice, original: Uint8Array): Uint8Array {
  const bytes = original.slice(0, dice.oneIn(8) ? dice.below(original.length) : undefined);
  for (let edits = dice.below(4); edits >= 0; edits--) {
    const at = dice.below(bytes.length);
    bytes[at] = dice.pick([bytes[at] ^ 1 << dice.below(8), dice.below(256), 0, 255]);
  }
  return bytes;
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);

/** A file, spoilt as data if it is JSON, or as text, or as bytes. */
export function mutateFile(dice: Dice, text: string): Uint8Array {
  if (dice.oneIn(8)) return mutateBytes(dice, bytesOf(text));
  if (dice.oneIn(3) || !text.startsWith("{")) return bytesOf(mutateText(dice, text));
  return bytesOf(JSON.stringify(mutateData(dice, JSON.parse(text))));
}
