/** A ball's flight through one tick, from contact to contact, so that it skips past nothing. */
import { clamp, cos, type Game, hypot, sin, sweep } from "dino";
import { BatHit, WallHit } from "./events.ts";
import { markImpact } from "./impacts.ts";
import { type Ball, BOTTOM, centreOf, FIELD, type Pong, TOP, towards } from "./state.ts";
import type { PongTuning } from "./tuning.ts";

/** Radians from straight at which a ball leaves the very tip of a bat: 60°. */
const TIP_ANGLE = Math.PI / 3;
/** A ball with more contacts than this in a tick is wedged, and waits for the next. */
const MAX_CONTACTS = 8;
/** Units/s. Far above any cap, and small enough to square. */
const FINITE_SPEED = 1e9;
/** Units within which a ball is touching a wall, since its flight there is rounded. */
const TOUCHING = 1e-9;

export function fly(game: Game, pong: Pong, ball: Ball): void {
  limitSpeed(ball, pong.tuning);
  bounceOffWalls(game, pong, ball);

  let seconds = game.dt;
  for (let contacts = 0; seconds > 0 && contacts < MAX_CONTACTS; contacts++) {
    // Only the bat that the ball moves towards can return it.
    const player = ball.vy > 0 ? BOTTOM : TOP;
    const bat = pong.bats.at(player);
    const clear = Math.min(seconds, secondsToWall(pong, ball));
    const toBat = bat && sweep(ball, ball.vx * clear, ball.vy * clear, bat);
    const flown = clear * (toBat ?? 1);
    ball.x += ball.vx * flown;
    ball.y += ball.vy * flown;
    seconds -= flown;

    bounceOffWalls(game, pong, ball);
    if (toBat !== undefined) bounceOffBat(game, pong, ball, player);
  }
}

/** Vertical speed has a floor, and total speed a cap. A ball at rest falls. */
function limitSpeed(ball: Ball, { minVerticalSpeed, maxSpeed }: PongTuning): void {
  const vx = clamp(ball.vx || 0, -FINITE_SPEED, FINITE_SPEED);
  const vy = clamp(ball.vy || 0, -FINITE_SPEED, FINITE_SPEED);
  const speed = hypot(vx, vy);
  const slowing = speed ? Math.min(1, maxSpeed / speed) : 1;
  // A floor as high as the cap would leave no speed for going sideways.
  const floor = Math.min(minVerticalSpeed, maxSpeed / 2);
  const vertical = clamp(Math.abs(vy) * slowing, floor, maxSpeed);
  const spare = Math.sqrt(Math.max(0, maxSpeed * maxSpeed - vertical * vertical));
  ball.vx = clamp(vx * slowing, -spare, spare);
  ball.vy = vy < 0 ? -vertical : vertical;
}

function hasTopWall({ bats }: Pong): boolean {
  return !bats[TOP];
}

function secondsToWall(pong: Pong, { x, y, w, vx, vy }: Ball): number {
  const toSide = vx ? ((vx < 0 ? 0 : FIELD.w - w) - x) / vx : Infinity;
  const toTop = vy < 0 && hasTopWall(pong) ? y / -vy : Infinity;
  return Math.max(0, Math.min(toSide, toTop));
}

/** A wall puts the ball back inside, and sets its direction. Flipping it could make it tremble. */
function bounceOffWalls(game: Game, pong: Pong, ball: Ball): void {
  const { vx, vy } = ball;
  const right = FIELD.w - ball.w;
  if (ball.x < TOUCHING) {
    ball.x = 0;
    ball.vx = Math.abs(vx);
  } else if (ball.x > right - TOUCHING) {
    ball.x = right;
    ball.vx = -Math.abs(vx);
  }
  if (ball.y < TOUCHING && hasTopWall(pong)) {
    ball.y = 0;
    ball.vy = Math.abs(vy);
  }
  if (ball.vx === vx && ball.vy === vy) return;
  markImpact(game, pong, "wall", ball);
  game.emit(WallHit, { ball });
}

/** The further from the bat's centre, the more sideways the ball leaves. Each return is faster. */
function bounceOffBat(game: Game, pong: Pong, ball: Ball, player: number): void {
  const bat = pong.bats[player];
  const reach = (bat.w + ball.w) / 2;
  const offCentre = centreOf(ball) - centreOf(bat);
  const angle = offCentre && TIP_ANGLE * clamp(offCentre / reach, -1, 1);
  const speed = hypot(ball.vx, ball.vy) + pong.tuning.speedUpPerHit;
  ball.vx = speed * sin(angle);
  ball.vy = speed * cos(angle) * -towards(player);
  limitSpeed(ball, pong.tuning);
  ball.lastHitBy = player;
  markImpact(game, pong, "bat", ball);
  game.emit(BatHit, { ball, player });
}
