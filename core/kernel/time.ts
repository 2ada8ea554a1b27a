import type { Subsystem } from "./subsystem.ts";

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** How long cosmetic plugins and drawing go on after the end. */
export const EPILOGUE_TICKS = 3 * TICKS_PER_SECOND;

/** The only clock that a run has. */
export interface Clock {
  tick: number;
  /** How many of those ticks a modal plugin has had to itself. */
  modalTicks: number;
  /** The name of the plugin that had the last tick to itself, if any did. */
  modal: string | undefined;
  /** A plugin has asked for the run to end after this tick. */
  ending: boolean;
  /** The run has ended, and `tick` stands still. */
  over: boolean;
  /** Ticks since the end. */
  epilogue: number;
  /** The product of this tick's requests for slower or faster ticks. */
  timeScale: number;
}

export interface Time extends Subsystem {
  readonly clock: Clock;
}

export function createTime(): Time {
  const clock: Clock = {
    tick: 0,
    modalTicks: 0,
    modal: undefined,
    ending: false,
    over: false,
    epilogue: 0,
    timeScale: 1,
  };
  return {
    name: "time",
    clock,
    preUpdate() {
      if (clock.over) clock.epilogue++;
      else clock.tick++;
      clock.timeScale = 1;
    },
  };
}
