/** Seeded choices. Each case has dice of its own, so any one can be played again alone. */

import { createStream, nextRandom } from "../../core/kernel/random.ts";

export type Dice = ReturnType<typeof createDice>;

export function createDice(seed: number, name: string) {
  const stream = createStream(seed, name);
  const below = (limit: number) => Math.floor(nextRandom(stream) * limit);
  return {
    below,
    oneIn: (odds: number) => below(odds) === 0,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)],
    upTo: <Item>(most: number, make: () => Item) => Array.from({ length: below(most + 1) }, make),
  };
}
