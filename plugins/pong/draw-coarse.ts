/** The game in plain blocks, for a screen on which the whole court is 30 dots across. */
import type { Game, Pen } from "dino";
import { WALL } from "./draw-court.ts";
import { drawScore } from "./draw-score.ts";
import { SPOT } from "./serve.ts";
import { BOTTOM, FIELD, type Pong, TOP } from "./state.ts";

/** The camera leaves out this much of an open end, which is there for thumbs. */
const CROP = 36;
/** An egg is drawn at least this big, in units, so that it never falls between two dots. */
const LEAST_EGG = 26;

export function drawCoarse(game: Game, pong: Pong, pen: Pen): void {
  const { bats, balls, serve } = pong;
  const top = bats[TOP] ? CROP : -WALL;
  pen.camera(-WALL, top, FIELD.w + 2 * WALL, FIELD.h - CROP - top);

  const { x, y, w, h } = pen.view;
  pen.layer("sky").rect(x, y, w, h, "soil");
  pen.rect(0, 0, FIELD.w, FIELD.h, "horizon");
  pen.layer("ground").rect(-WALL, -WALL, WALL, FIELD.h + WALL, "ink");
  pen.rect(FIELD.w, -WALL, WALL, FIELD.h + WALL, "ink");
  if (!bats[TOP]) pen.rect(0, -WALL, FIELD.w, WALL, "ink");
  drawScore(game, pong, pen);

  pen.layer("player");
  bats.forEach((bat, player) => {
    pen.key(`bat ${player}`).rect(bat.x, bat.y, bat.w, bat.h, player === BOTTOM ? "hero" : "rival");
  });
  for (const egg of serve.ticksLeft && !game.over ? [{ ...SPOT, id: 0 }, ...balls] : balls) {
    const side = Math.max(egg.w, LEAST_EGG);
    const spare = (side - egg.w) / 2;
    pen.key(egg.id).rect(egg.x - spare, egg.y - spare, side, side, "danger");
  }
}
