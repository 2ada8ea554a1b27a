// Rigid bodies in the runner. A stack is only scenery until it is hit, so it costs little.
import { definePlugin, defineSound, defineSprite, type Entity, type Game, overlaps } from "dino";
import physics, { between, box, ContactBegan, drawBody, simulate, type Touch } from "dino/physics";
import runner, { floorBelow, Spawned } from "dino/runner";

const SIZE = 24;
const POINTS = { wood: 5, star: 25 };
/** Each lists its rows from the ground up, and has the star on top. */
const STACKS = [[2, 1], [1, 1, 1], [3, 2, 1], [2, 2, 1], [1, 1, 1, 1]];
/** In seconds: the least gap with room for a stack, and the wait after a smash. */
const SPACING = { gap: 0.7, wait: 2 };
/** Loose crates last this many seconds, and fade for the last few. */
const LIFE = { seconds: 1.2, fading: 0.25 };
/** A slower landing makes no sound, in units/s. */
const QUIET = 150;
/** A smash throws crates up, out of the way of the next jump: in units/s, and radians/s. */
const BURST = { up: 380, perRow: 70, scatter: 520, spin: 20 };
/** The star passes over the dino this soon and this high, where a jump can catch it. */
const LOB = { seconds: 0.45, height: 160 };
/** The layer of the dino and the floor. The star meets nothing else, and so flies true. */
const SOLID = 2;
const CRATE = { shape: box(SIZE, SIZE), restitution: 0.35 };
const LABEL = {
  colour: "accent",
  outline: true,
  size: 21,
  align: "centre",
  translate: true,
} as const;

const crack = defineSound({ wave: "noise", pitch: 900, slide: 0.3, seconds: 0.16, vibrate: 15 });
const knock = defineSound({ wave: "triangle", pitch: 190, slide: 0.6, seconds: 0.06 });
const chime = defineSound({ pitch: [784, 988, 1319], seconds: 0.18, volume: 0.2 });
const timber = defineSprite({
  palette: { k: "ink", l: "#f6d9a0", o: "#d9a05b", s: "#a86a3a", y: "accent", w: "paper" },
  pixels: [
    `
    kkkkkkkkkkkk
    kllllllllllk
    klksssssskok
    klsoooollsok
    klsooollosok
    klsoollossok
    klsollososok
    klsllosoosok
    klslosooosok
    klksssssskok
    kooooooooook
    kkkkkkkkkkkk`,
    `
    kkkkkkkkkkkk
    kwwwwwwwwwyk
    kwyyykkyyyok
    kwyykwwkyyok
    kwkkkwwkkkok
    kwkwwwwwwkok
    kwykwwwwkyok
    kwykwkkwkyok
    kwykkyykkyok
    kwyyyyyyyyok
    kyoooooooook
    kkkkkkkkkkkk`,
  ],
});

interface Crate extends Entity {
  star: boolean;
  vx: number;
  vy: number;
  spin: number;
}

function build(game: Game, crates: Crate[], middle: number) {
  const rows = STACKS[Math.floor(game.random() * STACKS.length)];
  rows.forEach((count, row) => {
    const y = game.use(runner).groundY - (row + 1) * SIZE;
    const star = row === rows.length - 1;
    for (let i = 0; i < count; i++) {
      const x = middle + (i - count / 2) * SIZE;
      game.spawn(crates, { x, y, w: SIZE, h: SIZE, vx: 0, vy: 0, spin: 0, star });
    }
  });
}

function burst(game: Game, crate: Crate): Crate {
  const { player, groundY } = game.use(runner);
  const spin = BURST.spin * (game.random() - 0.5);
  if (crate.star) {
    const vx = (player.x - crate.x) / LOB.seconds;
    const fall = game.use(physics).tuning.gravity * LOB.seconds / 2;
    return { ...crate, vx, vy: (groundY - LOB.height - crate.y) / LOB.seconds - fall, spin };
  }
  const vy = -BURST.up - BURST.perRow * ((groundY - crate.y) / SIZE + game.random());
  return { ...crate, vx: BURST.scatter * (game.random() - 0.55), vy, spin };
}

export default definePlugin({
  name: "crates",
  title: "Crates",
  description: "Smash through the stacks. Catch the flying star for more.",
  requires: [runner, physics],
  state: () => ({
    standing: Array<Crate>(),
    loose: Array<Crate>(),
    floor: { x: 0, y: 0, w: 4000, h: 100 },
    /** Seconds since the last smash, and what it paid. */
    age: SPACING.wait,
    haul: 0,
  }),
  init(game, state) {
    const run = game.use(runner);
    const { standing, loose, floor } = state;
    simulate(game, loose, ({ star }) => star ? { ...CRATE, mask: SOLID } : CRATE);
    const solids = () => loose.length ? [run.player, floor] : [];
    simulate(game, solids, { type: "kinematic", layer: SOLID });

    // A stack stands where the dino lands, well clear of the next obstacle.
    game.on(Spawned, ({ obstacle, speed }) => {
      const gap = run.course.untilNext - obstacle.w;
      if (obstacle.vx || gap < SPACING.gap * speed || standing.length || state.age < SPACING.wait) {
        return;
      }
      build(game, standing, obstacle.x + obstacle.w + gap / 2);
    });

    function nudge(_dino: unknown, crate: Crate) {
      crate.vy = Math.min(crate.vy, -BURST.up);
      if (!crate.star) return;
      game.remove(crate);
      game.play(chime);
      state.haul += POINTS.star;
      run.bonus += POINTS.star;
    }
    function land(_crate: Crate, _floor: unknown, { speed }: Touch) {
      if (speed > QUIET) game.play(knock, { pitch: 0.8 + game.random() / 2 });
    }
    game.on(ContactBegan, between(run.player, loose, nudge));
    game.on(ContactBegan, between(loose, floor, land));
  },
  update(game, state) {
    const run = game.use(runner);
    const { standing, loose, floor } = state;
    const dx = run.speed * game.dt;
    state.age += game.dt;
    if (state.age > LIFE.seconds) loose.forEach(game.remove);
    // The floor moves with the ground, and so drags along whatever lands on it.
    floor.x -= dx;

    const { x, y, w, h } = run.player;
    if (standing.some((crate) => overlaps(crate, { x: x + dx, y, w, h }))) {
      Object.assign(floor, { x: -game.field.w, y: run.groundY });
      run.bonus += state.haul = POINTS.wood * standing.length;
      for (const crate of standing.splice(0)) loose.push(burst(game, crate));
      state.age = 0;
      game.play(crack);
      game.shake(3, 0.2);
    }
    for (const crate of standing) if ((crate.x -= dx) < -game.field.w / 4) game.remove(crate);
  },
  postUpdate(game, { standing }) {
    // Another mod may dig a pit under a stack, before or after it is built.
    const run = game.use(runner);
    const isOverPit = (crate: Crate) => floorBelow(game, run, crate) === Infinity;
    if (standing.some(isOverPit)) standing.forEach(game.remove);
  },
  draw(game, { standing, loose, age, haul }, pen) {
    const { player } = game.use(runner);
    // Crates are behind the actors, and words are overhead, so neither hides a cactus.
    pen.layer("ground");
    for (const crate of standing) drawBody(pen, crate, timber, +crate.star);
    const star = standing.at(-1);
    if (star && !haul) pen.key("hint").text("SMASH!", star.x + SIZE / 2, star.y - 26, LABEL);

    // The rules stop at a crash, and the wreckage must not hang in the air.
    const opacity = Math.min(1, (LIFE.seconds - age) / LIFE.fading) - game.sinceEnd / LIFE.fading;
    if (opacity <= 0) return;
    pen.opacity(opacity);
    for (const crate of loose) drawBody(pen, crate, timber, +crate.star);
    pen.key("haul").text(`+${haul}`, player.x + player.w / 2, player.y - 26, LABEL);
  },
});
