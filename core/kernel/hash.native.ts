/** The hash's long loops. */
import { mix, mixNumber, mixText } from "./hash-mixing.ts";
import type { Numbers } from "./state.ts";

export function hashNumbers(seed: number, numbers: Numbers): number {
  let hash = seed;
  // Maps are mostly runs of one tile.
  let [last, word] = [NaN, 0];
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] !== last) word = mixNumber(seed, last = numbers[i]);
    hash = mix(hash, word);
  }
  return hash;
}

export function hashText(seed: number, text: string): number {
  return mixText(seed, text);
}
