// Only draws, so it is cosmetic: it has no say in the score, the hash or a replay.
import { definePlugin, defineSprite, hypot, sin } from "dino";
import runner from "dino/runner";

/** The light's radius: this many units, and the ground that goes by in this many seconds. */
const LIGHT = { units: 70, seconds: 0.33 };
const PIXELS = 96;
const DITHER = [[0.78, 0.9], [0.96, 0.84]];

// A pixel map is only text, so code can write one: a dark square with a soft round hole.
const cells = Array.from({ length: PIXELS }, (_, i) => i);
const isDark = (x: number, y: number) =>
  hypot(2 * x / PIXELS - 1, 2 * y / PIXELS - 1) > DITHER[y % 2][x % 2];
const hole = defineSprite({
  palette: { k: "night" },
  pixels: cells.map((y) => cells.map((x) => isDark(x, y) ? "k" : ".").join("")).join("\n"),
});

export default definePlugin({
  name: "darkness",
  title: "Darkness",
  description: "Run by lamplight. Those eyes in the dark are what is coming.",
  cosmetic: true,
  requires: [runner],
  draw(game, _state, pen) {
    const { player, obstacles, speed, groundY } = game.use(runner);
    // The light spreads after a crash, to show what went wrong.
    const radius = LIGHT.units + speed * LIGHT.seconds + 2 * sin(game.tick / 9) +
      100 * game.sinceEnd;
    const [x, y] = [player.x + radius / 2, (player.y + groundY) / 2 - 30];
    pen.key("dark").scale(2 * radius / hole.w).sprite(hole, x - radius, y - radius);

    // Four slabs cover the rest of the screen. They overlap the sprite, so that no seam shows.
    const [edge, far] = [0.98 * radius, pen.view.w + pen.view.h];
    pen.rect(x - far, y - edge - far, 2 * far, far, "night");
    pen.rect(x - far, y + edge, 2 * far, far, "night");
    pen.rect(x - edge - far, y - far, far, 2 * far, "night");
    pen.rect(x + edge, y - far, far, 2 * far, "night");

    for (const lurker of obstacles) {
      if (lurker.x < x + 0.8 * radius) continue;
      pen.key(lurker.id);
      for (const dx of [4, 15]) pen.rect(lurker.x + dx, lurker.y + 8, 5, 7, "accent");
    }
  },
});
