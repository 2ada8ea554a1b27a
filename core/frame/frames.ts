/** The double buffer: a run's last two frames, and which command in one became which in the other. */
import { createFrame, type Frame, KEY, STRIDE } from "./frame.ts";

export interface Frames {
  previous: Frame;
  current: Frame;
  /** For each command of `current`, where it starts in `previous`; -1 if it is new or has no key. */
  readonly origins: number[];
  /** Makes a frame current. To reuse memory, draw into `previous` and push that. */
  push(frame: Frame): void;
}

export function createFrames(): Frames {
  const frames: Frames = {
    previous: createFrame(),
    current: createFrame(),
    origins: [],
    push(frame) {
      frames.previous = frames.current;
      frames.current = frame;
      pair(frames);
    },
  };
  return frames;
}

function pair({ previous, current, origins }: Frames): void {
  // Most frames draw the same things in the same order, so the index is built only on a surprise.
  let index: Map<number, number> | undefined;
  let expected = 0;
  for (let at = 0; at < current.length; at += STRIDE) {
    const key = current.commands[at + KEY];
    let origin = -1;
    if (key) {
      while (expected < previous.length && !previous.commands[expected + KEY]) expected += STRIDE;
      const asExpected = expected < previous.length && previous.commands[expected + KEY] === key;
      origin = asExpected ? expected : (index ??= indexKeys(previous)).get(key) ?? -1;
      if (origin >= 0) expected = origin + STRIDE;
    }
    origins[at / STRIDE] = origin;
  }
}

function indexKeys({ commands, length }: Frame): Map<number, number> {
  const index = new Map<number, number>();
  for (let at = length - STRIDE; at >= 0; at -= STRIDE) index.set(commands[at + KEY], at);
  return index;
}
