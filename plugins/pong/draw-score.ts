/** The numbers, painted on the court so that they read the same way up in any screen shape. */
import type { Game, Pen } from "dino";
import * as art from "./art.ts";
import { livesEach, missesOf } from "./score.ts";
import { BOTTOM, FIELD, isPerson, type Pong, TOP, towards } from "./state.ts";

const MIDDLE = { x: FIELD.w / 2, y: FIELD.h / 2 };
const POINTS = { size: 56, align: "centre", colour: "soil" } as const;
const CAPTION = { size: 14, align: "centre", colour: "deep", translate: true } as const;
const COUNT = { size: 21, align: "centre", colour: "danger" } as const;
/** Units from the middle of the court to the middle of a player's points, and of their lives. */
const OUT = { points: 110, lives: 298, livesInWords: 270 };
const LIFE_SPACING = 18;
/** A shorter streak is not worth a mention. */
const NOTABLE_STREAK = 3;
const SERVE_BEATS = 3;

export function drawScore(game: Game, pong: Pong, pen: Pen): void {
  pen.layer("ground");
  if (!pong.bats[TOP]) drawPoints(Math.floor(pong.score), TOP, pen);
  pong.bats.forEach(({ streak }, player) => {
    if (pong.bats[TOP]) drawPoints(missesOf(pong, 1 - player), player, pen);
    drawLives(pong, player, pen);
    const isTheScore = !pong.bats[TOP] && streak === pong.score;
    if (streak < NOTABLE_STREAK || isTheScore || !isPerson(pong, player)) return;
    const y = MIDDLE.y + towards(pong.bats[TOP] ? player : TOP) * OUT.points + POINTS.size / 2;
    pen.text(`STREAK ${streak}`, MIDDLE.x, y + 12, CAPTION);
  });
  if (game.tick && !game.over) drawCount(game, pong, pen.layer("effects"));
}

function drawPoints(points: number, half: number, pen: Pen): void {
  pen.text(points, MIDDLE.x, MIDDLE.y + towards(half) * OUT.points - POINTS.size / 2, POINTS);
}

function drawLives(pong: Pong, player: number, pen: Pen): void {
  const lives = livesEach(pong);
  const left = lives - missesOf(pong, player);
  if (pen.coarse) {
    const middle = MIDDLE.y + towards(player) * OUT.livesInWords;
    return pen.text(`Lives ${left}`, MIDDLE.x, middle - CAPTION.size / 2, CAPTION);
  }
  const y = MIDDLE.y + towards(player) * OUT.lives - art.life.h / 2;
  for (let life = 0; life < lives; life++) {
    const x = MIDDLE.x + (life - (lives - 1) / 2) * LIFE_SPACING - art.life.w / 2;
    pen.opacity(life < left ? 1 : 0.45).sprite(life < left ? art.life : art.lifeLost, x, y);
  }
  pen.opacity(1);
}

/** Three, two, one, on the side of whoever is about to receive. */
function drawCount(game: Game, { serve, tuning }: Pong, pen: Pen): void {
  if (!serve.ticksLeft) return;
  const share = Math.min(1, serve.ticksLeft * game.dt / tuning.servePause);
  const y = MIDDLE.y + (serve.receiver === BOTTOM ? 38 : -38 - COUNT.size);
  pen.text(Math.ceil(share * SERVE_BEATS), MIDDLE.x, y, COUNT);
}
