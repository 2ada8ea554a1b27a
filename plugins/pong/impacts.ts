/** A short memory of hits and misses, for the picture to show. */
import { clamp, type Game } from "dino";
import { type Ball, centreOf, FIELD, type Impact, type Pong } from "./state.ts";

/** How long an impact is remembered: half a second. */
export const IMPACT_TICKS = 30;

export function markImpact(game: Game, { impacts }: Pong, kind: Impact["kind"], ball: Ball): void {
  const y = clamp(ball.y + ball.h / 2, 0, FIELD.h);
  game.spawn(impacts, { kind, x: centreOf(ball), y, tick: game.tick });
  ball.bouncedTick = game.tick;
}

export function forgetImpacts(game: Game, { impacts }: Pong): void {
  while (impacts.length && game.tick - impacts[0].tick >= IMPACT_TICKS) impacts.shift();
}
