/** Keeps a run's inputs on the host's side, where no guest can change them. */
import { type Input, type InputChange, NO_INPUT, sameInput } from "../../core/kernel/mod.ts";

export interface Recorder {
  /** Notes the next tick's input, and gives it back. */
  add(input: Input): Input;
  /** With the setup, this is all that it takes to play the run again. */
  readonly changes: readonly InputChange[];
}

export function createRecorder(): Recorder {
  const changes: InputChange[] = [];
  let tick = 0;
  return {
    changes,
    add(input) {
      tick++;
      if (!sameInput(input, changes.at(-1)?.input ?? NO_INPUT)) changes.push({ tick, input });
      return input;
    },
  };
}
