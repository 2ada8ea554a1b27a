/** `--press` and `--touch`, played through the same controls as a keyboard and a finger. */

import type { Plan } from "../../../core/setup.ts";
import { createControls, type Hold, type InputSource } from "../../../core/stage/mod.ts";
import { describeUnknown } from "../../../core/suggest.ts";
import { UsageError, wholeNumber } from "../command.ts";

/** A screen may show more than the field, so a place can be outside it, but not by this much. */
const PLACES = { min: -1_000_000, max: 1_000_000 };

interface Press {
  readonly tick: number;
  /** In ticks. */
  readonly held: number;
  readonly hold: Hold;
}

export function playPresses(
  flags: { readonly press: readonly string[]; readonly touch: readonly string[] },
  plan: Plan,
): InputSource {
  const actions = Object.keys(plan.actions);
  const presses = [
    ...flags.press.map((text) => parsePress(text, actions)),
    ...flags.touch.map(parseTouch),
  ];
  const downs = presses.map(({ tick, hold }, key) => ({ key, tick, hold }));
  const ups = presses.map(({ tick, held }, key) => ({ key, tick: tick + held, hold: undefined }));

  // Time is counted in ticks here. The sort is stable, so a tap goes down before it comes up.
  const controls = createControls(actions);
  for (const { key, tick, hold } of [...downs, ...ups].sort((a, b) => a.tick - b.tick)) {
    controls.set(`${key}`, hold, tick);
  }
  return { sample: (tick) => controls.sample(tick, tick) };
}

function parsePress(text: string, actions: readonly string[]): Press {
  const parts = text.split(":");
  if (parts.length !== 3) {
    throw new UsageError(
      `--press takes TICK:ACTION:TICKS_HELD, such as 30:jump:12, not "${text}".`,
    );
  }
  const [tick, action, held] = parts;
  if (!actions.includes(action)) throw new UsageError(describeUnknown("action", action, actions));
  return { ...parseTicks("--press", tick, held), hold: { player: 0, action } };
}

function parseTouch(text: string): Press {
  const parts = text.match(/^([^:]*):([^:,]*),([^:,]*):([^:]*)$/);
  if (!parts) {
    throw new UsageError(`--touch takes TICK:X,Y:TICKS_HELD, such as 30:120,80:5, not "${text}".`);
  }
  const [, tick, x, y, held] = parts;
  const ticks = parseTicks("--touch", tick, held);
  const place = {
    x: wholeNumber("The X of --touch", x, PLACES),
    y: wholeNumber("The Y of --touch", y, PLACES),
  };
  return { ...ticks, hold: { player: 0, pointer: place } };
}

function parseTicks(flag: string, tick: string, held: string) {
  return {
    tick: wholeNumber(`The TICK of ${flag}`, tick, { min: 1 }),
    held: wholeNumber(`The TICKS_HELD of ${flag}`, held),
  };
}
