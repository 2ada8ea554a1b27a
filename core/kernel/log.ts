import type { Caller, Subsystem } from "./subsystem.ts";
import type { Clock } from "./time.ts";

/** More lines than this from one plugin in one tick is a flood, and a fault. */
export const MAX_LINES_PER_TICK = 500;
/** A longer line is cut, and ends in an ellipsis. */
export const MAX_LINE_LENGTH = 4000;

export interface LogLine {
  readonly tick: number;
  readonly plugin: string;
  readonly log: string;
}

export interface Log extends Subsystem {
  write(caller: Caller, text: string): void;
}

export function createLog(clock: Clock, sink?: (line: LogLine) => void): Log {
  const written = new Map<Caller, number>();
  return {
    name: "log",
    preUpdate() {
      if (written.size) written.clear();
    },
    write(caller, text) {
      const lines = (written.get(caller) ?? 0) + 1;
      if (lines > MAX_LINES_PER_TICK) {
        throw new Error(`It logged more than ${MAX_LINES_PER_TICK} lines in one tick.`);
      }
      written.set(caller, lines);
      const log = text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;
      sink?.({ tick: clock.tick, plugin: caller.name, log });
    },
  };
}
