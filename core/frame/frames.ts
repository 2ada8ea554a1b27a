/** The double buffer: a run's last two frames, and which command in one became which in the other. */
import { createFrame, type Frame, KEY, STRIDE } from "./frame.ts";

/** The table is never more than half full. */
const SLOTS_A_COMMAND = 2;
/** Odd, and with mixed bits, so that the keys of one thing's strokes do not crowd together. */
const SCATTER = 0x2545f491;

export interface Frames {
  previous: Frame;
  current: Frame;
  /** For each command of `current`, where it starts in `previous`; -1 if it is new or has no key. */
  readonly origins: number[];
  /** Makes a frame current. To reuse memory, draw into `previous` and push that. */
  push(frame: Frame): void;
}

export function createFrames(): Frames {
  /** A hash table of the previous frame's commands, by key. A `Map` would be garbage each time. */
  let table = new Int32Array(0);

  function pair({ previous, current, origins }: Frames): void {
    // Most frames draw the same things in the same order, so only a mismatch fills the table.
    let filled = false;
    let expected = 0;
    for (let at = 0; at < current.length; at += STRIDE) {
      const key = current.commands[at + KEY] | 0;
      let origin = -1;
      if (key) {
        while (expected < previous.length && !previous.commands[expected + KEY]) expected += STRIDE;
        if (expected < previous.length && previous.commands[expected + KEY] === key) {
          origin = expected;
        } else {
          filled ||= fill(previous);
          origin = table[slotOf(key, previous)];
        }
        if (origin >= 0) expected = origin + STRIDE;
      }
      origins[at / STRIDE] = origin;
    }
  }

  function fill(frame: Frame): true {
    const slots = SLOTS_A_COMMAND * frame.length / STRIDE + 1;
    if (table.length < slots) table = new Int32Array(2 * slots + 1);
    table.fill(-1);
    // Backwards, so that the first of several with one key is the one that stays.
    for (let at = frame.length - STRIDE; at >= 0; at -= STRIDE) {
      const key = frame.commands[at + KEY] | 0;
      if (key) table[slotOf(key, frame)] = at;
    }
    return true;
  }

  /** The slot that holds this key's command, or the empty one that would. */
  function slotOf(key: number, { commands }: Frame): number {
    let slot = (Math.imul(key, SCATTER) >>> 2) % table.length;
    while (table[slot] >= 0 && commands[table[slot] + KEY] !== key) {
      slot = (slot + 1) % table.length;
    }
    return slot;
  }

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
