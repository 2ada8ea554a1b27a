// Turns Pong into another game, with entities that the ball bounces off.
import { definePlugin, defineSound, overlaps } from "dino";
import pong, { BatHit } from "dino/pong";

const BRICK = { w: 50, h: 22 };
/** The top of each row. With a bat at each end, the rows stand either side of the serve. */
const ROWS = { alone: [66, 88, 110, 132], match: [258, 360] };
const COLOURS = ["danger", "accent", "leaf", "hero"];

const crack = defineSound({ pitch: [660, 990], seconds: 0.08, volume: 0.35 });

export default definePlugin({
  name: "bricks",
  title: "Bricks",
  description: "A wall to knock down, a point a brick. Clear it and there is another.",
  requires: [pong],
  state: () => ({ bricks: [], rubble: [] }),
  init(game, { bricks }) {
    function build() {
      if (bricks.length) return;
      ROWS[game.use(pong).bats.length > 1 ? "match" : "alone"].forEach((y, row) => {
        for (let x = 0; x < game.field.w; x += BRICK.w) game.spawn(bricks, { x, y, ...BRICK, row });
      });
    }
    build();
    // A ball on a bat is well clear of the new wall.
    game.on(BatHit, build);
  },
  update(game, { bricks, rubble }) {
    const court = game.use(pong);
    for (const ball of court.balls) {
      const brick = bricks.find((brick) => overlaps(ball, brick));
      if (!brick) continue;
      // If it was level with the brick a tick ago, it came in from the side.
      if (overlaps({ ...ball, y: ball.y - ball.vy * game.dt }, brick)) ball.vx = -ball.vx;
      else ball.vy = -ball.vy;
      ball.bouncedTick = game.tick;
      game.remove(brick);
      game.spawn(rubble, { x: brick.x, y: brick.y, row: brick.row, age: 0 });
      game.play(crack, { pitch: 1.5 - brick.row / 6 });
      if (court.tuning.mode === "wall") court.score++;
    }
    for (const heap of rubble) if ((heap.age += 2 * game.dt) >= 1) game.remove(heap);
  },
  draw(game, { bricks, rubble }, pen) {
    pen.layer("actors");
    for (const { x, y, w, h, row } of bricks) {
      pen.rect(x, y, w, h, "ink");
      pen.rect(x + 1, y + 1, w - 2, h - 3, COLOURS[row]);
      pen.rect(x + 4, y + 4, w / 3, 2, "paper");
    }
    for (const { id, x, y, row, age } of game.over ? [] : rubble) {
      pen.key(id).opacity(1 - age);
      for (const i of [-2, -1, 0, 1, 2]) {
        pen.rect(
          x + 20 + i * (10 + 16 * age),
          y + age * (90 * age - 8 * i * i),
          9,
          9,
          COLOURS[row],
        );
      }
    }
  },
});
