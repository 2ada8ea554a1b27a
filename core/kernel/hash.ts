/** A fingerprint of plain data that each JavaScript engine agrees on. It is not cryptographic. */
import { hashNumbers } from "./hash.native.ts";
import { mix, mixNumber, mixText } from "./mix.ts";
import { isNumbers } from "./state.ts";

export { mix, mixNumber, mixText };

/** Sixteen hexadecimal digits. The order of an object's keys makes no difference. */
export function hashState(state: unknown): string {
  const half = (seed: number) => hashValue(seed, state, new Map()) >>> 0;
  return [1, 2].map((seed) => half(seed).toString(16).padStart(8, "0")).join("");
}

function hashValue(seed: number, value: unknown, known: Map<object, number>): number {
  if (typeof value === "number") return mixNumber(seed, value);
  if (typeof value === "string") return mixText(~seed, value);
  if (typeof value === "function") return seed;
  if (typeof value !== "object" || value === null) return mixText(seed, String(value));

  // Remembering each object keeps the cost linear, even for state that wrongly contains itself.
  let hash = known.get(value);
  if (hash !== undefined) return hash;
  known.set(value, hash = seed);
  if (isNumbers(value)) hash = hashNumbers(seed, value);
  else if (Array.isArray(value)) {
    for (const item of value) hash = mix(hash, hashValue(seed, item, known));
  } else {
    for (const [key, item] of Object.entries(value)) {
      hash = hash + mixText(hashValue(seed, item, known), key) | 0;
    }
  }
  known.set(value, hash = mix(hash, +Array.isArray(value)));
  return hash;
}
