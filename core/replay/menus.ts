/**
 * Gets the solver out of places where doing nothing is safe for ever: a game's own title screen,
 * and a modal plugin such as a shop.
 */
import { hashState } from "../kernel/hash.ts";
import { type Input, type InputChange, NO_INPUT } from "../kernel/input.ts";
import type { Run } from "../run.ts";
import { listTaps } from "./choices.ts";
import { restoreSnapshot, takeSnapshot } from "./snapshot.ts";

/** Long enough for a menu to be seen, and to fade in or out. */
const WAIT_TICKS = 30;
/** How many taps one search may try. */
const MAX_TRIES = 1500;

/** One input for each tick. */
type Script = readonly Input[];

export interface Menus {
  /**
   * If the run is at a menu, plays it out of there, and gives the changes of input that did it. If
   * there is no menu, or no way out just now, it leaves the run as it was and gives none.
   */
  leave(atTitle: boolean): InputChange[];
}

/** `step` plays one tick of `run`. */
export function createMenus(run: Run, step: (input: Input) => void): Menus {
  const { plugins, schedule } = run.services;
  const modals = [...plugins.values()].filter(({ subsystem }) => subsystem.modal);
  const wait: Script = Array(WAIT_TICKS).fill(NO_INPUT);
  const hash = () => hashState(run.states());
  /** A shop that opens again usually closes in the same way. */
  let lastExit: Script = [];
  /** After each search that fails, it waits twice as long for the next. */
  let retry = { tick: 0, delay: WAIT_TICKS };

  function isModal(): boolean {
    let answer = false;
    for (const member of modals) {
      schedule.call(member, "modal", () => answer ||= !!member.subsystem.modal?.(member.state));
    }
    return answer;
  }

  /** A fault cannot be taken back, so it ends a search as a way out does. */
  const isOut = () => !!run.fault || (!run.over && !isModal());

  /** Gives the part of the script that it took to get out, if it did. */
  function playUntilOut(script: Script): Script | undefined {
    const last = script.findIndex((input) => {
      step(input);
      return isOut();
    });
    return last < 0 ? undefined : script.slice(0, last + 1);
  }

  /** Breadth first, since the way out may be "down, down, choose". */
  function leaveModal(): Script | undefined {
    const waited = playUntilOut(wait);
    if (waited) return waited;
    const queue = [{ position: takeSnapshot(run), script: wait }];
    const again = playUntilOut(lastExit);
    if (again) return [...wait, ...again];

    const taps = listTaps(run.plan);
    const seen = new Set<string>();
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const from = queue.at(Math.floor(tries / taps.length));
      if (!from) break;
      restoreSnapshot(run, from.position);
      const tap = [taps[tries % taps.length], NO_INPUT];
      let exit = playUntilOut(tap);
      if (!exit) {
        const state = hash();
        if (run.over || seen.has(state)) continue;
        seen.add(state);
        queue.push({ position: takeSnapshot(run), script: [...from.script, ...tap] });
        const closing = playUntilOut(wait);
        if (!closing) continue;
        exit = [...tap, ...closing];
      }
      lastExit = [...from.script.slice(WAIT_TICKS), ...exit];
      return [...wait, ...lastExit];
    }
  }

  /** A game does not say when its title has gone, so the first tap that changes anything is taken. */
  function leaveTitle(): Script | undefined {
    wait.forEach(step);
    if (run.over) return wait;
    const position = takeSnapshot(run);
    [NO_INPUT, NO_INPUT].forEach(step);
    const untouched = hash();
    if (run.fault) return wait;
    for (const input of listTaps(run.plan)) {
      restoreSnapshot(run, position);
      const tap = [input, NO_INPUT];
      tap.forEach(step);
      if (run.fault || (!run.over && hash() !== untouched)) return [...wait, ...tap];
    }
  }

  return {
    leave(atTitle) {
      const { tick } = run;
      const search = run.over ? undefined : isModal() ? leaveModal : atTitle && leaveTitle;
      if (!search && retry.tick) retry = { tick: 0, delay: WAIT_TICKS };
      if (!search || tick < retry.tick) return [];
      const before = takeSnapshot(run);
      const script = search();
      if (!script) {
        restoreSnapshot(run, before);
        retry = { tick: tick + retry.delay, delay: retry.delay * 2 };
        return [];
      }
      return script.flatMap((input, index) =>
        input === script[index - 1] ? [] : [{ tick: tick + index + 1, input }]
      );
    },
  };
}
