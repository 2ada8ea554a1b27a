// A game with one button. Tap the mark beside a sprite, a sound or a song to edit it.
import { definePlugin, defineSong, defineSound, defineSprite } from "dino";

const SWIM = 170;
const GRAVITY = 480;
const SPEED = 75;
const GAP = 84;
const WATER = "#2f8fc4";

const fish = defineSprite({
  palette: { k: "ink", y: "accent", o: "#f08a3c", w: "paper" },
  pixels: [
    `
    .....k.k.k..
    ....kkkkkk..
    kk.kyyyyyyk.
    kokyyyyywkyk
    kooyyoyywkyk
    kokyooyyyyok
    kk.kwwwwwwk.
    ....kkkkkk..
    .....k.k.k..`,
    `
    .....k.k.k..
    ....kkkkkk..
    ...kyyyyyyk.
    .kkyooyywkyk
    kooyyoyywkyk
    .kkyyyyyyyok
    ...kwwwwwwk.
    ....kkkkkk..
    .....k.k.k..`,
  ],
});
const sand = defineSprite({
  palette: { k: "ink", l: "horizon", s: "ground", d: "near" },
  pixels: `
    kkkkkkkkkkkk
    llllllllllll
    sllsssllllss
    ssssdsssssss
    sssssssssdss`,
});

const blub = defineSound({ wave: "sine", pitch: 260, slide: 2.5, seconds: 0.12 });
const ding = defineSound({ wave: "triangle", pitch: [880, 1175], seconds: 0.15 });
const pop = defineSound({ wave: "noise", pitch: 700, slide: 0.2, seconds: 0.3 });
const harp = defineSound({ wave: "triangle", pitch: 440, seconds: 0.25, volume: 0.25 });
const tune = defineSong({
  bpm: 112,
  tracks: [{ sound: harp, notes: "F4 A4 C5 A4 G4 . E4 . | D4 F4 A4 F4 C4 - . ." }],
});

export default definePlugin({
  name: "puffer",
  title: "Puffer",
  field: { w: 240, h: 220 },
  actions: { swim: { keys: ["Space", "ArrowUp"], buttons: [0], touch: "anywhere" } },
  state: () => ({
    score: 0,
    hero: { x: 56, y: 90, w: 18, h: 14, vy: -SWIM },
    // Each is the gap between two pillars of coral.
    gaps: [{ id: 0, x: 190, y: 60, w: 28, h: GAP }],
  }),
  init(game) {
    game.playSong(tune);
  },
  update(game, state) {
    const { hero, gaps } = state;
    if (game.input.pressed("swim")) {
      hero.vy = -SWIM;
      game.play(blub);
    }
    hero.vy += GRAVITY * game.dt;
    hero.y = Math.max(0, hero.y + hero.vy * game.dt);

    const last = gaps[gaps.length - 1];
    if (last.x < 400) {
      const y = 20 + game.random() * (160 - GAP);
      gaps.push({ id: last.id + 1, x: last.x + 130, y, w: 28, h: GAP });
    }
    if (gaps[0].x < -200) gaps.shift();

    let crashed = hero.y + hero.h > 200;
    for (const gap of gaps) {
      const wasAhead = gap.x + gap.w > hero.x;
      gap.x -= SPEED * game.dt;
      const isBeside = wasAhead && gap.x < hero.x + hero.w;
      if (isBeside && (hero.y < gap.y || hero.y + hero.h > gap.y + gap.h)) crashed = true;
      if (wasAhead && gap.x + gap.w <= hero.x) {
        state.score++;
        game.play(ding);
      }
    }
    if (crashed) {
      game.play(pop);
      game.shake(4);
      game.end();
    }
  },
  draw(game, { hero, gaps, score }, pen) {
    const { x, y, w, h } = pen.view;
    pen.layer("sky").rect(x, y, w, h, WATER);
    for (const depth of [60, 120, 170]) pen.opacity(0.12).rect(x, depth, w, h, "night");
    pen.opacity(0.4).outline(1);
    for (let bubble = 0; bubble < 20; bubble++) {
      const rise = (bubble * 71 + game.tick / 3) % 400;
      pen.circle(bubble * 97 % 440 - 100, 210 - rise, 2 + bubble % 3, "paper");
    }
    pen.opacity(1).outline(0).layer("scenery");
    for (const gap of gaps) {
      pen.key(gap.id);
      for (const top of [gap.y - 400, gap.y + gap.h]) {
        pen.rect(gap.x, top, gap.w, 400, "ink");
        pen.rect(gap.x + 2, top + 2, gap.w - 4, 396, "#f2708a");
        pen.rect(gap.x + 5, top + 5, 4, 390, "#ffb0b8");
      }
    }
    pen.layer("ground").key("sand").rect(x, 208, w, h, "ground");
    pen.tile(sand, -game.tick * game.dt * SPEED, 200);
    pen.layer("player").key("hero").turn(hero.vy / 500);
    pen.sprite(fish, hero.x - 4, hero.y - 2, game.tick / 8);
    pen.layer("hud").key().text(score, 14, 14, { size: 21 });
  },
});
