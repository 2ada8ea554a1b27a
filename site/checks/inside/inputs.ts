/** The inputs that a check plays: random ones, or the bot's where those do not last. */
import { type Input, POINTING } from "../../../core/kernel/input.ts";
import { createStream, nextRandom } from "../../../core/kernel/random.ts";
import { createBot } from "../../../core/replay/bot.ts";
import { type Plan, type Setup } from "../../../core/setup.ts";
import type { InputSource } from "../../../core/stage/controls.ts";
import type { Steps } from "./budget.ts";

const LONGEST_HOLD_TICKS = 24;
const BOT_PAUSE_TICKS = 12;
const HELD_CHANCE = 0.4;
/** A near-sighted, impatient bot: a check has seconds, and need not play well. */
const BOT_OPTIONS = { lookaheadTicks: 60, patienceTicks: 600 };

/** Presses anything, for each player, and waves the pointer about. Sample it once for each tick. */
export function mashButtons({ actions, field, players, pointer }: Plan, seed: number): InputSource {
  const stream = createStream(seed, "mashing");
  const upTo = (limit: number) => Math.floor(nextRandom(stream) * limit);
  function onePlayer(): number[] {
    let held = pointer && upTo(2) ? POINTING : 0;
    Object.keys(actions).forEach((_, bit) => {
      if (nextRandom(stream) < HELD_CHANCE) held |= 1 << bit;
    });
    return held & POINTING ? [held, upTo(field.w), upTo(field.h)] : [held, 0, 0];
  }

  let input: Input = [];
  let changeAt = 0;
  return {
    sample(tick) {
      if (tick < changeAt) return input;
      changeAt = tick + 1 + upTo(LONGEST_HOLD_TICKS);
      return input = Array.from({ length: players }, onePlayer).flat();
    },
  };
}

/** An input for each tick, the first at index 0. */
export function listInputs(source: InputSource, ticks: number): Input[] {
  return Array.from({ length: ticks }, (_, index) => source.sample(index + 1, 0));
}

/** The bot's input for each tick, for as many as it has time for. */
export function* listBotInputs(
  setup: Setup,
  ticks: number,
  isTimeUp: () => boolean,
): Steps<Input[]> {
  const inputs: Input[] = [];
  const bot = createBot(setup, BOT_OPTIONS);
  for (let tick = 1; tick <= ticks && !isTimeUp(); tick++) {
    inputs.push(bot.sample(tick, 0));
    yield tick % BOT_PAUSE_TICKS ? undefined : { stage: "playing", tick };
  }
  return inputs;
}
