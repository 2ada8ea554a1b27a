/** The computer player. It notices late, moves only so fast, and misjudges a fast ball. */
import { clamp, type Game, hypot } from "dino";
import { type Ball, type Bat, centreOf, FIELD, type Pong } from "./state.ts";

/**
 * `reaction` is in seconds and `speed` in units/s. It misjudges where a ball will arrive by up to
 * the distance that the ball covers in `blur` seconds, so a long rally beats any level.
 */
const LEVELS = {
  easy: { reaction: 0.4, speed: 170, blur: 0.18 },
  normal: { reaction: 0.25, speed: 270, blur: 0.115 },
  hard: { reaction: 0.15, speed: 420, blur: 0.08 },
};

/** How far the computer moves its bat in this tick. */
export function steerComputer(game: Game, { balls, computer, tuning }: Pong, bat: Bat): number {
  const { reaction, speed, blur } = LEVELS[tuning.level];
  const stepTo = (x: number) => clamp(x - centreOf(bat), -speed * game.dt, speed * game.dt);

  const ball = nextToArrive(balls, bat);
  if (computer.ballId !== (ball?.id ?? 0)) {
    computer.ballId = ball?.id ?? 0;
    computer.noticedTick = game.tick;
    computer.error = game.random() * 2 - 1;
  }
  if ((game.tick - computer.noticedTick) * game.dt < reaction) return 0;
  if (!ball) return stepTo(FIELD.w / 2);
  // A mod's ball may have a speed that no arithmetic survives, until its first flight tames it.
  return stepTo(arrivalX(ball, bat) + computer.error * blur * hypot(ball.vx, ball.vy)) || 0;
}

function nextToArrive(balls: Ball[], bat: Bat): Ball | undefined {
  let next: Ball | undefined;
  for (const ball of balls) {
    const coming = ball.vy < 0 && ball.y + ball.h > bat.y;
    if (coming && (!next || secondsAway(ball, bat) < secondsAway(next, bat))) next = ball;
  }
  return next;
}

function secondsAway(ball: Ball, bat: Bat): number {
  return Math.max(0, (bat.y + bat.h - ball.y) / ball.vy);
}

/** Where the ball's middle will reach the bat: its straight path, folded at the side walls. */
function arrivalX(ball: Ball, bat: Bat): number {
  const room = FIELD.w - ball.w;
  const unfolded = Math.abs(ball.x + ball.vx * secondsAway(ball, bat)) % (2 * room);
  return Math.min(unfolded, 2 * room - unfolded) + ball.w / 2;
}
