/** `--press TICK:ACTION:TICKS_HELD`, played through the same controls as a keyboard. */

import { createControls, type InputSource } from "../../../core/stage/mod.ts";
import { describeUnknown } from "../../../core/suggest.ts";
import { UsageError, wholeNumber } from "../command.ts";

export function playPresses(texts: readonly string[], actions: readonly string[]): InputSource {
  const presses = texts.map((text) => parsePress(text, actions));
  const downs = presses.map(({ tick, action }, key) => ({
    key,
    tick,
    hold: { player: 0, action },
  }));
  const ups = presses.map(({ tick, held }, key) => ({ key, tick: tick + held, hold: undefined }));

  // Time is counted in ticks here. The sort is stable, so a tap goes down before it comes up.
  const controls = createControls(actions);
  for (const { key, tick, hold } of [...downs, ...ups].sort((a, b) => a.tick - b.tick)) {
    controls.set(`${key}`, hold, tick);
  }
  return { sample: (tick) => controls.sample(tick, tick) };
}

function parsePress(text: string, actions: readonly string[]) {
  const parts = text.split(":");
  if (parts.length !== 3) {
    throw new UsageError(
      `--press takes TICK:ACTION:TICKS_HELD, such as 30:jump:12, not "${text}".`,
    );
  }
  const [tick, action, held] = parts;
  if (!actions.includes(action)) throw new UsageError(describeUnknown("action", action, actions));
  return {
    action,
    tick: wholeNumber("The TICK of --press", tick, { min: 1 }),
    held: wholeNumber("The TICKS_HELD of --press", held),
  };
}
