/** The desert, the obstacles and the score. */
import type { Game, Pen } from "dino";
import * as art from "./art-desert.ts";
import { aimCamera } from "./camera.ts";
import { drawDino } from "./draw-dino.ts";
import { SCROLL_PERIOD } from "./ground.ts";
import { type ObstacleKind, obstacleKind } from "./kinds.ts";
import type { Obstacle, Runner } from "./state.ts";

/** Heights above the ground at which the sky changes colour. */
const BANDS = { horizon: 90, haze: 190 };
/** Fossils lie one to a plot, in rows, under the ground. */
const PLOT = { w: 320, h: 90, rows: 4 };
/** Depths at which the soil darkens by a step. Only portrait sees so far down. */
const STRATA = [120, 280, 520];
/** A milestone flashes the score for a second, three times. */
const FLASH = { ticks: 60, everyTicks: 20 };
const SCORE = { size: 21, align: "centre" } as const;
const FLASHING_SCORE = { ...SCORE, colour: "accent", outline: true };

export function draw(game: Game, runner: Runner, pen: Pen): void {
  aimCamera(runner, runner.crashed ? game.sinceEnd : 0, pen);
  drawSky(runner, pen.layer("sky"));
  drawGround(runner, pen.layer("ground"));

  const kinds = game.added(obstacleKind);
  for (let i = 0; i < runner.obstacles.length; i++) {
    const obstacle = runner.obstacles[i];
    drawObstacle(game, obstacle, kindOf(obstacle, kinds), pen.layer("actors").key(obstacle.id));
  }
  drawDino(game, runner, pen);
  if (game.tick && !game.waiting) drawScore(game, runner, pen.layer("hud").key().opacity(1));
}

function drawSky({ groundY }: Runner, pen: Pen): void {
  const { x, w } = pen.view;
  // The margins cover the camera's movement between two ticks.
  pen.rect(x - w, groundY - BANDS.haze, w * 3, BANDS.haze, "haze");
  pen.rect(x - w, groundY - BANDS.horizon, w * 3, BANDS.horizon, "horizon");
  pen.tile(art.skyBlend, 0, groundY - BANDS.haze);
  pen.tile(art.hazeBlend, 0, groundY - BANDS.horizon);
}

function drawGround({ groundY, scroll }: Runner, pen: Pen): void {
  const { x, y: top, w, h } = pen.view;
  pen.rect(x - w, groundY, w * 3, h, "soil");
  pen.opacity(0.4);
  for (let i = 0; i < STRATA.length; i++) pen.rect(x - w, groundY + STRATA[i], w * 3, h, "deep");
  pen.opacity(1).key("ground").tile(art.ground, -scroll, groundY);

  const first = Math.floor((x + scroll) / PLOT.w) - 1;
  for (let row = 0; row < PLOT.rows && groundY + row * PLOT.h < top + h; row++) {
    for (let plot = first; plot * PLOT.w < x + w + scroll; plot++) {
      const id = (plot + SCROLL_PERIOD) % (SCROLL_PERIOD / PLOT.w) * PLOT.rows + row;
      const luck = Math.imul(id * id + 7, 0x9e3779b1) >>> 20;
      const y = groundY + 36 + row * PLOT.h + luck % (row ? 50 : 14);
      pen.key(id).sprite(art.fossil, plot * PLOT.w + luck % 280 - scroll, y, luck >> 4);
    }
  }
}

function kindOf({ kind }: Obstacle, kinds: readonly ObstacleKind[]): ObstacleKind | undefined {
  for (let i = kinds.length - 1; i >= 0; i--) if (kinds[i].name === kind) return kinds[i];
}

function drawObstacle(game: Game, obstacle: Obstacle, kind: ObstacleKind | undefined, pen: Pen) {
  if (kind?.draw) return kind.draw(game, obstacle, pen);
  if (typeof kind?.look !== "object") return pen.entity(obstacle, kind?.look ?? "danger");

  const { look, fps } = kind;
  const count = kind.w ? Math.max(1, Math.round(obstacle.w / kind.w)) : 1;
  const y = obstacle.y + obstacle.h - look.h;
  for (let i = 0; i < count; i++) {
    const x = obstacle.x + (i + 0.5) * obstacle.w / count - look.w / 2;
    pen.sprite(look, x, y, obstacle.id + i + game.tick * game.dt * (fps ?? 0));
  }
}

function drawScore(game: Game, { score, tally }: Runner, pen: Pen): void {
  const age = game.tick - tally.milestoneTick;
  const lit = pen.reducedMotion || age % FLASH.everyTicks < FLASH.everyTicks / 2;
  const flashing = tally.milestones > 0 && age < FLASH.ticks && lit && !game.over;
  pen.text(Math.floor(score), pen.screen.w / 2, 22, flashing ? FLASHING_SCORE : SCORE);
}
