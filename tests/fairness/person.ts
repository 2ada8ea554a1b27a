/** A bot with a person's limits. It is given pictures and nothing else, and it never searches. */
import type { Box } from "dino";
import type { Frame } from "../../core/frame/frame.ts";
import type { Input } from "../../core/kernel/input.ts";
import { createStream, nextRandom } from "../../core/kernel/random.ts";
import { TICKS_PER_SECOND } from "../../core/kernel/time.ts";
import { createEyes, type Sight } from "./eyes.ts";

const REACTION_TICKS = 0.25 * TICKS_PER_SECOND;
/** How widely its presses scatter, unless it is made clumsier. */
const SIGMA_SECONDS = 0.06;

/** How long a finger stays down, and how long practice has taught it that such a jump lasts. */
export const STYLES = {
  holding: { pressTicks: 24, flightTicks: 45 },
  tapping: { pressTicks: 5, flightTicks: 40 },
};
export type Style = keyof typeof STYLES;

/** It means to be down this long before a flyer arrives, and to stay down this long after. */
const DUCK_MARGIN_TICKS = 15;
/** The share of the dino's height that is left when it ducks. */
const DUCKED = 0.65;
/** A shape that is further than this from where one was a tick ago is another shape. */
const MOST_UNITS_A_TICK = 40;
/** A springboard keeps it in the air this long, and any gap that starts in the first part is crossed. */
const BOUNCE_TICKS = { all: 57, crossing: 45 };
const [JUMP, DUCK] = [1, 2];

/** Takes each tick's picture in turn, from the first, and gives the input for the next tick. */
export type Person = (frame: Frame) => Input;

export function createPerson(style: Style, seed: number, sigmaSeconds = SIGMA_SECONDS): Person {
  const { pressTicks, flightTicks } = STYLES[style];
  const nerves = createStream(seed, style);
  const look = createEyes();
  const sigmaTicks = sigmaSeconds * TICKS_PER_SECOND;
  /** What has reached the eyes, and not yet the mind. */
  const pending: Sight[] = [];
  let seen: Sight | undefined;
  let standing: Box | undefined;
  let unitsATick = 0;
  let slipTicks = slip();
  let now = 0;
  let finger = { on: 0, until: 0 };
  /** When the last thing that it acted on will be behind it, and when it expects to land. */
  let [clearAt, landsAt] = [0, 0];

  /** A normal deviate, by the Box-Muller transform. */
  function slip(): number {
    const radius = Math.sqrt(-2 * Math.log(1 - nextRandom(nerves)));
    return sigmaTicks * radius * Math.cos(2 * Math.PI * nextRandom(nerves));
  }

  /** A boss's shot has a speed of its own, so whatever has only just appeared has none yet. */
  function judgeSpeed(before: Sight, after: Sight, dino: Box): void {
    const ahead = after.things.find(({ x }) => x > dino.x);
    if (!ahead) return;
    const was = before.things.find(({ x }) => x > ahead.x && x < ahead.x + MOST_UNITS_A_TICK);
    unitsATick = was ? was.x - ahead.x : 0;
  }

  /** Carries the old picture forward in its mind, and acts when the next thing is due. */
  function anticipate({ things }: Sight, dino: Box): void {
    const ticksUntil = (units: number) => units / unitsATick - REACTION_TICKS;
    for (const { is, x, y, w, h } of things) {
      const arrives = now + ticksUntil(x - dino.x - dino.w);
      const leaves = now + ticksUntil(x + w - dino.x);
      const headroom = is === "obstacle" ? dino.y + dino.h - y - h : 0;
      if (arrives < clearAt || headroom > dino.h) continue;
      if (is === "springboard") {
        const bounces = (arrives + leaves) / 2;
        [clearAt, landsAt] = [bounces + BOUNCE_TICKS.crossing, bounces + BOUNCE_TICKS.all];
        continue;
      }

      const ducks = headroom > dino.h * DUCKED;
      // A duck in mid-air is a dive, so it waits to be clear. A jump has to wait for the ground.
      const aim = ducks
        ? Math.max(arrives - DUCK_MARGIN_TICKS, clearAt)
        : Math.max((arrives + leaves - flightTicks) / 2, landsAt);
      if (now < Math.round(aim + slipTicks)) return;

      if (ducks) finger = { on: DUCK, until: leaves + DUCK_MARGIN_TICKS + slip() };
      else finger = { on: JUMP, until: now + pressTicks };
      landsAt = ducks ? now : Math.max(now, landsAt) + flightTicks;
      clearAt = leaves;
      slipTicks = slip();
      return;
    }
  }

  return (frame) => {
    now++;
    pending.push(look(frame));
    const sight = pending.length > REACTION_TICKS ? pending.shift() : undefined;
    if (sight) {
      standing ??= sight.dino;
      if (seen) judgeSpeed(seen, sight, standing);
      if (unitsATick) anticipate(sight, standing);
      seen = sight;
    }
    return [now < finger.until ? finger.on : 0];
  };
}
