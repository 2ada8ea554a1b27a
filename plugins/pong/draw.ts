/** What moves: the dinos, the eggs and the bursts where they meet. */
import { cos, type Game, type Pen, sin } from "dino";
import * as art from "./art.ts";
import { drawCoarse } from "./draw-coarse.ts";
import { drawCourt, WALL } from "./draw-court.ts";
import { drawScore } from "./draw-score.ts";
import { IMPACT_TICKS } from "./impacts.ts";
import { SPOT } from "./serve.ts";
import { type Ball, BOTTOM, centreOf, FIELD, type Impact, type Pong, towards } from "./state.ts";

/** The camera shows this many units beyond the field: the walls and their outline. */
const MARGIN = WALL + 2;
const SHADOW = { x: 3, y: 5, opacity: 0.25 };
const TRAIL = { puffs: 7, ticksApart: 1.3 };
const SPIN_RADIANS_PER_TICK = 0.14;
/** A bat gives way by this many units when it hits, and springs back. */
const RECOIL = { depth: 6, ticks: 10 };
/** How many chips fly, how far and how big (in units), and their two colours. */
const BURSTS = {
  wall: { chips: 5, reach: 22, size: 5, colours: ["soil", "near"] },
  bat: { chips: 8, reach: 38, size: 7, colours: ["danger", "paper"] },
  miss: { chips: 14, reach: 70, size: 10, colours: ["paper", "accent"] },
};

export function draw(game: Game, pong: Pong, pen: Pen): void {
  if (pen.coarse) return drawCoarse(game, pong, pen);
  pen.camera(-MARGIN, -MARGIN, FIELD.w + 2 * MARGIN, FIELD.h + 2 * MARGIN);
  drawCourt(pong, pen);
  drawScore(game, pong, pen);

  if (pong.serve.ticksLeft && !game.over) {
    const wobble = pen.reducedMotion ? 0 : 0.3 * sin(game.tick / 3);
    drawEgg({ ...SPOT, id: 0, vx: 0, vy: 0 }, wobble, pen);
  }
  for (const ball of pong.balls) {
    drawTrail(game, ball, pen);
    drawEgg(ball, pen.reducedMotion ? 0 : game.tick * SPIN_RADIANS_PER_TICK, pen);
  }
  for (let player = 0; player < pong.bats.length; player++) drawBat(game, pong, player, pen);
  for (const impact of pong.impacts) drawBurst(game, impact, pen);
}

/** It counts on after the end, when the tick stands still. */
function ticksSince(game: Game, { tick }: Impact): number {
  return game.tick - tick + game.sinceEnd / game.dt;
}

function drawEgg(ball: Ball, angle: number, pen: Pen): void {
  const [x, y] = [centreOf(ball), ball.y + ball.h / 2];
  const scale = ball.w / art.ball.w;
  pen.layer("actors").key(ball.id).opacity(SHADOW.opacity);
  pen.circle(x + SHADOW.x, y + SHADOW.y, ball.w / 2, "deep");
  pen.opacity(1).scale(scale).turn(angle);
  pen.sprite(art.ball, ball.x, y - art.ball.h * scale / 2);
  pen.scale(1).turn(0);
}

function drawTrail(game: Game, ball: Ball, pen: Pen): void {
  const ticksFlown = game.tick - (ball.bouncedTick ?? -Infinity);
  pen.layer("ground").key(ball.id);
  for (let puff = 1; puff <= TRAIL.puffs; puff++) {
    const seconds = Math.min(puff * TRAIL.ticksApart, ticksFlown) * game.dt;
    const strength = 1 - puff / (TRAIL.puffs + 2);
    const size = ball.w * 0.8 * strength;
    const x = centreOf(ball) - ball.vx * seconds;
    const y = ball.y + ball.h / 2 - ball.vy * seconds;
    pen.opacity(0.6 * strength).rect(x - size / 2, y - size / 2, size, size, "danger");
  }
  pen.opacity(1);
}

function drawBat(game: Game, pong: Pong, player: number, pen: Pen): void {
  const bat = pong.bats[player];
  const { left, middle, right } = player === BOTTOM ? art.bat : art.rivalBat;
  const face = player === BOTTOM ? bat.y : bat.y + bat.h - middle.h;
  const y = face + towards(player) * recoilOf(game, pong, player);
  // The top bat is the same picture turned half round, so its pieces run from right to left.
  const place = (along: number, w: number) =>
    bat.x + (player === BOTTOM ? along : bat.w - along - w);

  pen.layer("actors").key(`shadow ${player}`).opacity(SHADOW.opacity);
  pen.rect(bat.x + middle.w, y + middle.h - SHADOW.y, bat.w - middle.w, SHADOW.y * 1.5, "deep");
  pen.layer("player").key(player).opacity(1).turn(player * Math.PI);
  for (let along = left.w; along < bat.w - right.w; along += middle.w) {
    pen.sprite(middle, place(along, middle.w), y);
  }
  pen.key(`ends ${player}`).sprite(left, place(0, left.w), y);
  pen.sprite(right, place(bat.w - right.w, right.w), y);
  pen.turn(0);
}

function recoilOf(game: Game, { impacts }: Pong, player: number): number {
  const inHalf = (y: number) => (y - FIELD.h / 2) * towards(player) > 0;
  const hit = impacts.findLast(({ kind, y }) => kind === "bat" && inHalf(y));
  return hit ? RECOIL.depth * Math.max(0, 1 - ticksSince(game, hit) / RECOIL.ticks) : 0;
}

function drawBurst(game: Game, impact: Impact, pen: Pen): void {
  const left = 1 - ticksSince(game, impact) / IMPACT_TICKS;
  if (left <= 0) return;
  const { chips, reach, size, colours } = BURSTS[impact.kind];
  const spread = pen.reducedMotion ? 0.5 : 1 - left * left * left;
  const side = size * left;
  pen.layer("effects").key(impact.id);
  for (let chip = 0; chip < chips; chip++) {
    const angle = impact.id + chip / chips * 2 * Math.PI;
    const distance = reach * spread * (chip % 2 ? 0.65 : 1);
    const x = impact.x + distance * cos(angle) - side / 2;
    const y = impact.y + distance * sin(angle) - side / 2;
    pen.rect(x, y, side, side, colours[chip % 2]);
  }
}
