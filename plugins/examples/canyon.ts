// A whole game: a plugin with a field, an action, and a score in its state.
import { definePlugin, defineSound, defineSprite, overlaps, sin } from "dino";

/** In units/s, and units/s² for gravity. */
const FLIGHT = { speed: 150, flap: -400, gravity: 1300 };
const GAP = { w: 56, h: 150, every: 220 };
const whoosh = defineSound({ wave: "triangle", pitch: 300, slide: 2, seconds: 0.1 });
const ding = defineSound({ pitch: [784, 1175], volume: 0.3 });
const thud = defineSound({ wave: "noise", pitch: 400, slide: 0.2, seconds: 0.4, vibrate: 80 });
const flyer = defineSprite({
  palette: { k: "ink", o: "hero", w: "paper", y: "accent" },
  scale: 3,
  pixels: `
    ...kkkkkk....
    ....kooowk...
    kk.kooowkkkk.
    kokoooooyyyyk
    .koooooookkk.
    ..kowwwok....
    ...kkkkk.....`,
});

export default definePlugin({
  name: "canyon",
  title: "Canyon Flap",
  description: "Tap to flap. Thread the gaps in the rock.",
  field: { w: 360, h: 560 },
  raceable: true,
  actions: { flap: { keys: ["Space"], secondKeys: ["ArrowUp"], buttons: [0], touch: "anywhere" } },
  state: () => ({ score: 0, bird: { x: 80, y: 280, w: 28, h: 18 }, vy: FLIGHT.flap, gaps: [] }),
  update(game, state) {
    const { bird, gaps } = state;
    state.vy = game.input.pressed("flap") ? FLIGHT.flap : state.vy + FLIGHT.gravity * game.dt;
    if (game.input.pressed("flap")) game.play(whoosh);
    bird.y = Math.max(0, bird.y + state.vy * game.dt);
    // Gaps come and go far outside the field, since a wide screen sees well past its edges.
    const x = (gaps.at(-1)?.x ?? 180) + GAP.every;
    if (x < 1200) game.spawn(gaps, { x, y: 90 + 220 * game.random(), w: GAP.w, h: GAP.h, due: 1 });
    let crashed = bird.y + bird.h > game.field.h;
    for (const gap of gaps) {
      gap.x -= FLIGHT.speed * game.dt;
      if (gap.x < -800) game.remove(gap);
      const inside = bird.y > gap.y && bird.y + bird.h < gap.y + gap.h;
      crashed ||= !inside && overlaps(bird, { ...gap, y: 0, h: game.field.h });
      if (!gap.due || gap.x + gap.w > bird.x) continue;
      gap.due = 0;
      game.play(ding, { pitch: 1 + state.score++ % 5 / 8 });
    }
    if (!crashed) return;
    game.play(thud);
    game.end();
  },
  draw(game, { score, bird, vy, gaps }, pen) {
    pen.camera(0, 0, game.field.w, game.field.h + 40);
    const { x, y, w, h } = pen.view;
    ["sky", "haze", "horizon"].forEach((band, i) => pen.rect(x, i ? 170 * i : y, w, h, band));
    pen.circle(270, 300, 44, "sun");
    const drift = game.tick * game.dt * FLIGHT.speed / 4;
    for (let i = Math.floor((x + drift) / 120) - 1; (i - 1) * 120 < x + w + drift; i++) {
      pen.key(`hill ${i}`).circle(i * 120 - drift, 560 + 35 * sin(i * 2), 110, "far");
    }
    for (const gap of gaps) {
      pen.key(gap.id);
      for (const top of [gap.y - h, gap.y + gap.h]) {
        pen.rect(gap.x, top, gap.w, h, "ink");
        pen.rect(gap.x + 3, top + 3, gap.w - 6, h - 6, "soil");
        pen.rect(gap.x + 3, top + 3, 12, h - 6, "ground");
        for (let d = 18; d < h - 9; d += 37) pen.rect(gap.x + 15 + d % 19, top + d, 20, 4, "deep");
      }
    }
    pen.key().rect(x, game.field.h, w, h, "deep");
    pen.key("bird").turn(vy / 900 + 8 * Math.min(0.4, game.sinceEnd));
    pen.sprite(flyer, bird.x - 6, bird.y - 2);
    if (game.tick) {
      pen.layer("hud").text(score, pen.screen.w / 2, 22, { size: 21, align: "centre" });
    }
  },
});
