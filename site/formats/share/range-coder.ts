/**
 * Whole numbers as few bits: a binary arithmetic coder that learns, for each kind of number, which
 * values are common. Deflate spends a fifth more on a person's timing, which never quite repeats.
 * Frozen: each link of version 1 depends on every detail here.
 */

/** How often a question has been answered no, and yes. */
type Tally = [number, number];
/** Writes `bit` and gives it back, or ignores it and gives the bit that was written. */
type CodeBit = (tally: Tally, bit: number) => number;

/** Numbers are below 2 to this power. */
const MAX_BITS = 30;
/** A number's later bits are noise, and not worth telling apart by what came before them. */
const LEARNT_PREFIX = 32;
/** At this count a tally is halved, so that it follows a change of pace. */
const MEMORY = 1024;

export function createNumberWriter() {
  const bytes: number[] = [];
  const range = createRange((byte) => bytes.push(byte));
  const write = createModel((tally, bit) => range.narrow(tally, range.split(tally), bit));
  // The reader pads with zeros, so one byte more is enough to land inside the range.
  return { write, finish: () => Uint8Array.from([...bytes, range.topByte()]) };
}

/** Past the end of the bytes it reads nonsense for ever, so the caller must bound its counts. */
export function createNumberReader(bytes: Uint8Array): (kind: string) => number {
  let [window, next] = [0, 0];
  const shiftIn = () => window = (window << 8 | (bytes[next++] ?? 0)) >>> 0;
  while (next < 4) shiftIn();
  const range = createRange(shiftIn);
  const code = createModel((tally) => {
    const split = range.split(tally);
    return range.narrow(tally, split, window <= split ? 1 : 0);
  });
  return (kind) => code(kind, 0);
}

/** 32 bits of an interval that each answer narrows. A leading byte leaves once it cannot change. */
function createRange(onFinalByte: (byte: number) => void) {
  let [low, high] = [0, 0xffffffff];
  return {
    topByte: () => high >>> 24,
    split: ([no, yes]: Tally) => low + Math.floor((high - low) * yes / (no + yes)),
    narrow(tally: Tally, split: number, bit: number): number {
      if (bit) high = split;
      else low = split + 1;
      while (low >>> 24 === high >>> 24) {
        onFinalByte(low >>> 24);
        low = low << 8 >>> 0;
        high = (high << 8 | 0xff) >>> 0;
      }
      if (++tally[bit] === MEMORY) tally.forEach((count, index) => tally[index] = count + 1 >> 1);
      return bit;
    },
  };
}

/** Spells a number as questions: how many bits one more than it has, and then each of them. */
function createModel(codeBit: CodeBit): (kind: string, value: number) => number {
  const kinds = new Map<string, Tally[]>();
  return (kind, value) => {
    const tallies = kinds.get(kind) ?? [];
    kinds.set(kind, tallies);
    const ask = (size: number, prefix: number, bit: number) =>
      codeBit(tallies[size * LEARNT_PREFIX + prefix] ??= [1, 1], bit);
    const whole = value + 1;
    let size = 0;
    while (size < MAX_BITS && ask(size, 0, whole >> size > 1 ? 1 : 0)) size++;
    let known = 1;
    for (let bit = size - 1; bit >= 0; bit--) {
      known = known * 2 + ask(size, Math.min(known, LEARNT_PREFIX - 1), whole >> bit & 1);
    }
    return known - 1;
  };
}
