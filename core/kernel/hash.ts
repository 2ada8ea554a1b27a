/** A fingerprint of plain data that each JavaScript engine agrees on. It is not cryptographic. */
import { isNumbers } from "./state.ts";

const bits = new DataView(new ArrayBuffer(8));

/** Stirs a 32-bit word into a hash, so that each bit of either reaches each bit of the result. */
export function mix(hash: number, word: number): number {
  let x = Math.imul(hash, 0x9e3779b1) + word | 0;
  x = Math.imul(x ^ x >>> 16, 0x21f0aaad);
  x = Math.imul(x ^ x >>> 15, 0x735a2d97);
  return x ^ x >>> 15;
}

export function mixText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return mix(hash, text.length);
}

export function mixNumber(hash: number, value: number): number {
  // Engines store NaN with different bits, and -0 does not survive JSON.
  if (Number.isNaN(value)) return mixText(hash, "NaN");
  bits.setFloat64(0, value + 0);
  return mix(mix(hash, bits.getInt32(0)), bits.getInt32(4));
}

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
  if (Array.isArray(value) || isNumbers(value)) {
    for (const item of value) hash = mix(hash, hashValue(seed, item, known));
  } else {
    for (const [key, item] of Object.entries(value)) {
      hash = hash + mixText(hashValue(seed, item, known), key) | 0;
    }
  }
  known.set(value, hash = mix(hash, +Array.isArray(value)));
  return hash;
}
