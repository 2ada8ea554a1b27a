// A game of physics and animation: a tortoise walks by root motion, and spits eggs at what stops it.
import { definePlugin, lerp, sin } from "dino";
import animation, { type Animator, createAnimator, Cued, rootMotion } from "dino/animation";
import physics, { applyForce, bodyOf, clipMove, convex, simulate } from "dino/physics";
import { between, ContactBegan, ContactEnded, ContactStayed } from "dino/physics";
import { machine } from "./tortoise-animation.ts";
import { clack, hiss, spit, tap } from "./tortoise-art.ts";
import { BRIDGE, buildStop, EGG, KINDS, SOLID, TORTOISE } from "./tortoise-course.ts";
import { draw } from "./tortoise-draw.ts";
import { bump, strike } from "./tortoise-hits.ts";
import { DECK, type Egg, GRAVITY, RULES, shot, start } from "./tortoise-state.ts";

/** Half an ellipse on half a circle: this is its furthest point in any direction. */
const EGG_SHAPE = convex((dx, dy) => {
  const [wide, tall] = [7, dy < 0 ? 11 : 7];
  const length = Math.sqrt(wide * wide * dx * dx + tall * tall * dy * dy);
  return [wide * wide * dx / length, tall * tall * dy / length];
});

/** The tortoise's body has its animator's id. */
const boxOf = ({ id, x }: Animator) => ({ id, x: x - 26, y: DECK - 36, w: 72, h: 34 });

export default definePlugin({
  name: "tortoise",
  title: "Tortoise Trot",
  description: "Hold to aim, let go to spit an egg. Clear the bridge before time runs out.",
  requires: [physics, animation],
  field: { w: 440, h: 340 },
  raceable: true,
  actions: { spit: { keys: ["Space"], secondKeys: ["ArrowUp"], buttons: [0], touch: "anywhere" } },
  adds: [rootMotion((game, { id }, dx) => clipMove(game.use(physics).world, id, dx, 0).dx)],
  state: start,
  init(game, state) {
    const { pieces, eggs } = state;
    const { animators } = game.use(animation);
    game.use(physics).tuning.gravity = GRAVITY;
    game.spawn(animators, createAnimator(machine, { x: 0, y: DECK }));
    simulate(game, { x: -500, y: DECK, w: 100_000, h: 12 }, { type: "static", layer: BRIDGE });
    simulate(game, () => animators.map(boxOf), { type: "kinematic", layer: TORTOISE, mask: SOLID });
    simulate(game, pieces, ({ kind }) => ({ layer: SOLID, ...KINDS[kind] }));
    simulate(game, eggs, { shape: EGG_SHAPE, layer: EGG, mask: ~EGG, mass: 0.6, restitution: 0.5 });
    while (state.nextX < 700) buildStop(game, state);

    game.on(ContactBegan, between(eggs, pieces, (egg, piece) => strike(game, state, egg, piece)));
    game.on(ContactBegan, between(pieces, pieces, (a, b, hit) => bump(game, state, a, b, hit)));
    // Steam lifts an egg for as long as it stays in, and it comes out hot enough to burst.
    const inSteam = (act: (egg: Egg) => void) =>
      between(eggs, pieces, (egg, { kind }) => kind === "~" && act(egg));
    game.on(ContactBegan, inSteam(() => game.play(hiss)));
    game.on(ContactStayed, inSteam((egg) => applyForce(bodyOf(game, egg), 0, -1200)));
    game.on(ContactEnded, inSteam((egg) => egg.hot = true));
    // Each footstep is a point.
    game.on(Cued, () => game.play(tap, { pitch: 1 + state.score++ % 2 / 4 }));
  },
  update(game, state) {
    const { pieces, eggs } = state;
    const [walker] = game.use(animation).animators;
    if (state.nextX < walker.x + 700) buildStop(game, state);

    state.basket = Math.min(RULES.eggs, state.basket + game.dt / RULES.laySeconds);
    if (game.input.released("spit") && state.basket >= 1) {
      const { x, y, vx, vy } = shot(walker, state.held);
      const egg = { x: x - 7, y: y - 9, w: 14, h: 18, vx, vy, spin: 12 };
      game.spawn(eggs, { ...egg, born: game.tick, hot: false });
      game.play(spit);
      state.basket--;
      state.chain = 0;
    } else if (game.input.released("spit")) game.play(tap, { pitch: 2 });
    state.held = game.input.held("spit") ? state.held + game.dt : 0;
    state.dash -= game.dt;
    Object.assign(walker.params, {
      stuck: walker.blocked,
      dash: state.dash,
      pace: 1 + Math.min(1, state.stops / 60),
      aim: lerp(+walker.params.aim, shot(walker, state.held).aim, 0.4),
    });

    for (const piece of pieces) {
      if (piece.y > 800 || piece.x < walker.x - 300) game.remove(piece);
      if (!KINDS[piece.kind].tie) continue;
      // What floats is held up by a force, which the wind varies.
      const body = bodyOf(game, piece);
      const gust = sin(game.tick / 30 + piece.id);
      applyForce(body, 40 * gust * body.mass, -(GRAVITY + 300 + 280 * gust) * body.mass);
    }
    for (const egg of eggs) if (game.tick > egg.born + 90) game.remove(egg);
    state.puffs = state.puffs.filter(({ born }) => game.tick < born + 40);

    state.seconds -= game.dt;
    if (state.seconds < 5 && state.seconds % 1 < game.dt) game.play(clack, { pitch: 3 });
    if (state.seconds <= 0) game.end();
  },
  outcome: ({ bestChain }) => ({ headline: "Time's up", detail: `Best chain ${bestChain}` }),
  draw,
});
