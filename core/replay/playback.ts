import { type InputChange, NO_INPUT } from "../kernel/input.ts";
import type { InputSource } from "../stage/controls.ts";

/** Plays a recording as one run's input. The last input stays held. */
export function playBack(recording: readonly InputChange[]): InputSource {
  let played = 0;
  let input = NO_INPUT;
  return {
    sample(tick) {
      while (played < recording.length && recording[played].tick <= tick) {
        input = recording[played++].input;
      }
      return input;
    },
  };
}
