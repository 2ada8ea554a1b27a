/** Stirs words, text and numbers into a 32-bit hash. */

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
