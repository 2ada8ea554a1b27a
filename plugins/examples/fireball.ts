// Adds an action. Declaring it is enough to get its keys, and a touch button.
import { cos, definePlugin, defineSound, defineSprite, overlaps, sin } from "dino";
import runner from "dino/runner";

const RELOAD_SECONDS = 3;
/** In units/s. */
const SPEED = 600;
const POINTS = 25;

const roar = defineSound({ wave: "saw", pitch: 160, slide: 3, seconds: 0.2 });
const boom = defineSound({ wave: "noise", pitch: 900, slide: 0.1, seconds: 0.35, vibrate: 30 });
const flame = defineSprite({
  palette: { k: "ink", r: "danger", y: "accent", w: "paper" },
  pixels: `
    .....r.kkkk..
    .r..rrrrrrrk.
    ...rrryyyyrrk
    rrrryyywwwyrk
    ..rrryywwwyrk
    r...rryyyyrrk
    ...r.rrrrrrk.
    .......kkkk..`,
});

export default definePlugin({
  name: "fireball",
  title: "Fireball",
  description: "Breathe fire at what is in your way, then get your breath back.",
  requires: [runner],
  actions: { fire: { label: "Fire", keys: ["KeyF"], secondKeys: ["ArrowRight"], buttons: [2] } },
  state: () => ({ breath: 1, fireballs: [], blasts: [] }),
  update(game, state) {
    const run = game.use(runner);
    state.breath = Math.min(1, state.breath + game.dt / RELOAD_SECONDS);
    if (game.input.pressed("fire") && state.breath === 1) {
      const { x, y, w } = run.player;
      game.spawn(state.fireballs, { x: x + w, y: y + 4, w: flame.w, h: flame.h });
      game.play(roar);
      state.breath = 0;
    }
    for (const ball of state.fireballs) {
      ball.x += SPEED * game.dt;
      if (ball.x > game.field.w) game.remove(ball);
      const target = run.obstacles.find((obstacle) => overlaps(ball, obstacle));
      if (!target) continue;
      game.remove(target);
      game.remove(ball);
      game.spawn(state.blasts, { x: target.x + target.w / 2, y: ball.y, age: 0 });
      game.play(boom);
      run.bonus += POINTS;
    }
    for (const blast of state.blasts) {
      blast.x -= run.speed * game.dt / 2;
      blast.age += 2.5 * game.dt;
      if (blast.age >= 1) game.remove(blast);
    }
  },
  draw(game, { breath, fireballs, blasts }, pen) {
    if (game.over) return;
    for (const ball of fireballs) pen.entity(ball, flame);
    for (const { id, x, y, age } of blasts) {
      pen.key(id);
      for (let i = 0; i < 18; i++) {
        const reach = (100 - 5 * i) * age;
        const colour = i < 8 ? "danger" : i < 15 ? "accent" : "paper";
        pen.circle(x + reach * cos(2.4 * i), y + reach * sin(2.4 * i), 14 * (1 - age), colour);
      }
    }
    pen.layer("hud").key("breath").sprite(flame, 8, 46);
    pen.rect(40, 48, 52, 12, "ink");
    pen.rect(42, 50, 48 * breath, 8, breath < 1 ? "danger" : "accent");
  },
});
