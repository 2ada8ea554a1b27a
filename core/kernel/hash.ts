/** A fingerprint of plain data that each JavaScript engine agrees on. It is not cryptographic. */
import { hashNumbers, hashText } from "./hash.native.ts";
import { mix, mixNumber, mixText } from "./hash-mixing.ts";
import { isNumberList, isNumbers, type Numbers } from "./state.ts";
import { countWork } from "./work-counter.ts";

export { mix, mixNumber, mixText };

/** Shorter lists and texts are not worth a native call. */
const LONG = 32;

/** Sixteen hexadecimal digits. The order of an object's keys makes no difference. */
export function hashState(state: unknown): string {
  const half = (seed: number) => hashValue(seed, state, new Map()) >>> 0;
  return [1, 2].map((seed) => half(seed).toString(16).padStart(8, "0")).join("");
}

function hashValue(seed: number, value: unknown, known: Map<unknown, number>): number {
  countWork(1);
  if (typeof value === "number") return mixNumber(seed, value);
  if (typeof value === "function") return seed;

  // Remembering each value keeps the cost linear, even for state that wrongly contains itself.
  let hash = known.get(value);
  if (hash !== undefined) return hash;
  if (typeof value !== "object" || value === null) {
    known.set(value, hash = hashPrimitive(seed, value));
    return hash;
  }
  known.set(value, hash = seed);
  if (Array.isArray(value) || isNumbers(value)) {
    const numbers = longNumbers(value);
    if (numbers) {
      hash = hashNumbers(seed, numbers);
      countWork(numbers.length);
    } else for (const item of value) hash = mix(hash, hashValue(seed, item, known));
  } else {
    for (const [key, item] of Object.entries(value)) {
      hash = hash + mixText(hashValue(seed, item, known), key) | 0;
    }
  }
  known.set(value, hash = mix(hash, +Array.isArray(value)));
  return hash;
}

function hashPrimitive(seed: number, value: unknown): number {
  if (typeof value !== "string") return mixText(seed, String(value));
  countWork(value.length);
  return value.length < LONG ? mixText(~seed, value) : hashText(~seed, value);
}

/** A long list of numbers, as an array that a native function can take. */
export function longNumbers(list: unknown[] | Numbers): Numbers | undefined {
  if (list.length < LONG || typeof list[0] !== "number") return;
  // Older browsers have no Float16Array, though the sandbox does.
  if (isNumbers(list) && String(list[Symbol.toStringTag]) !== "Float16Array") return list;
  if (!isNumbers(list) && !isNumberList(list)) return;
  const numbers = new Float64Array(list.length);
  numbers.set(list);
  return numbers;
}
