import { mix, mixNumber, mixText } from "./hash.ts";

/** A seeded stream of random numbers. It hashes a counter, so its whole state is that count. */
export interface Stream {
  readonly key: number;
  drawn: number;
}

/** Each name has a stream of its own, so adding a plugin shifts nobody else's numbers. */
export function createStream(seed: number, name: string): Stream {
  return { key: mixText(mixNumber(0, seed), name), drawn: 0 };
}

/** The stream's next number, in [0, 1). */
export function nextRandom(stream: Stream): number {
  return (mix(mix(stream.key, stream.drawn++), stream.key) >>> 0) / 0x100000000;
}
