// Adds a kind of obstacle. The runner spawns, scrolls and collides it; this file makes it fall.
import { definePlugin, defineSound, defineSprite, type Game, type Pen } from "dino";
import runner, { type Obstacle, obstacleKind } from "dino/runner";

/** A meteor lands this many seconds ahead of the dino, and rolls the rest of the way. */
const WARNING = 0.65;
/** Units down for each unit along. */
const SLOPE = 0.7;
const FLAMES = ["sun", "accent", "accent", "danger", "danger", "danger"];

const thud = defineSound({ wave: "noise", pitch: 300, slide: 0.2, seconds: 0.4, vibrate: 30 });
const rock = defineSprite({
  palette: { k: "ink", o: "deep", s: "soil", r: "danger", y: "accent" },
  scale: 3,
  pixels: `
    ...kkkkk...
    .kksssookk.
    .kssoorook.
    kssooyroook
    ksoooyooook
    koryyyroook
    kooooyyrook
    kokoorooook
    .kooorokok.
    .kkoooookk.
    ...kkkkk...`,
});

function draw(game: Game, { x, y, w, h }: Obstacle, pen: Pen) {
  const height = game.use(runner).groundY - h - y;
  pen.opacity(0.4).rect(x, y + h + height, w, 5, "ink");
  for (let i = FLAMES.length - 1; i >= 0; i--) {
    const along = 10 * i + game.tick % 4;
    const rise = along * (height > 0 ? SLOPE : 0.15);
    pen.opacity(1 - i / 8).circle(x + w / 2 + along, y + h / 2 - rise, 19 - 3 * i, FLAMES[i]);
  }
  pen.opacity(1).turn(x / 40).sprite(rock, x, y);
  pen.turn(0);
}

export default definePlugin({
  name: "meteors",
  title: "Meteors",
  description: "Burning rocks crash down ahead, and roll at you.",
  requires: [runner],
  adds: [obstacleKind({ name: "meteor", w: rock.w, h: rock.h, vx: -80, draw })],
  preUpdate(game) {
    const { obstacles, player, speed, groundY } = game.use(runner);
    for (const meteor of obstacles) {
      if (meteor.kind !== "meteor") continue;
      const height = SLOPE * Math.max(0, meteor.x - player.x - WARNING * speed);
      if (!height && meteor.y < groundY - meteor.h) {
        game.play(thud);
        game.shake(3);
      }
      meteor.y = groundY - meteor.h - height;
    }
  },
});
