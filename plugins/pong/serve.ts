/** The serve: a short pause, then a new ball from the middle at a seeded angle. */
import { cos, type Game, lerp, sin } from "dino";
import { Served } from "./events.ts";
import { BALL_SIZE, FIELD, type Pong, towards } from "./state.ts";

/** Radians from straight at the receiver: 15° to 40°, so never straight and never flat. */
const ANGLE = { least: Math.PI / 12, most: Math.PI / 4.5 };

/** Where each ball starts. */
export const SPOT = {
  x: (FIELD.w - BALL_SIZE) / 2,
  y: (FIELD.h - BALL_SIZE) / 2,
  w: BALL_SIZE,
  h: BALL_SIZE,
};

/** Starts the pause, if the court is empty and no serve is due. */
export function awaitServe(game: Game, { balls, serve, tuning }: Pong): void {
  if (!balls.length) serve.ticksLeft ||= Math.max(1, Math.round(tuning.servePause / game.dt));
}

export function serveWhenDue(game: Game, { balls, serve, tuning }: Pong): void {
  if (!serve.ticksLeft || --serve.ticksLeft) return;
  const side = game.random() < 0.5 ? -1 : 1;
  const angle = side * lerp(ANGLE.least, ANGLE.most, game.random());
  // Were it outside the floor or the cap, its first flight would bend it straighter.
  const slowest = tuning.minVerticalSpeed / cos(angle);
  const speed = Math.min(tuning.maxSpeed, Math.max(slowest, tuning.serveSpeed));
  const vx = speed * sin(angle);
  const vy = speed * cos(angle) * towards(serve.receiver);
  game.emit(Served, { ball: game.spawn(balls, { ...SPOT, vx, vy, bouncedTick: game.tick }) });
}
