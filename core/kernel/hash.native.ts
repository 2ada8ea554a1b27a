/** The hash's long loops. */
import { mix, mixNumber, mixText } from "./mix.ts";
import type { Numbers } from "./state.ts";

export function hashNumbers(seed: number, numbers: Numbers): number {
  let hash = seed;
  for (let i = 0; i < numbers.length; i++) hash = mix(hash, mixNumber(seed, numbers[i]));
  return hash;
}

export function hashText(seed: number, text: string): number {
  return mixText(seed, text);
}
