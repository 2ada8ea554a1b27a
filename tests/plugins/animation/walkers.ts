// A game that uses each part of the plugin. It runs both as a module and as a guest.
import { clamp, definePlugin } from "dino";
import animation, {
  createAnimator,
  Cued,
  defineClip,
  defineMachine,
  defineSkeleton,
  drawPose,
  rootMotion,
} from "dino/animation";

const walk = defineClip({
  seconds: 0.4,
  angle: { leg: [0.6, -0.6] },
  y: { hips: [0, -2, 0, -2] },
  events: { step: [0, 0.5] },
  travel: 40,
});
const nod = defineClip({ once: true, seconds: 0.3, angle: { hips: [0, 0.5, 0] } });
const machine = defineMachine({
  skeleton: defineSkeleton({
    hips: { at: [0, -20] },
    leg: { parent: "hips", tip: [0, 20], look: "ink" },
    tail: { parent: "hips", tip: [-14, 0], look: "ink", spring: {} },
  }),
  params: { going: true, nodding: false },
  states: { walk: { clip: walk, when: (p) => p.going } },
  layers: { top: { states: { nod: { clip: nod, when: (p) => p.nodding, finish: true } } } },
});

export default definePlugin({
  name: "walkers",
  requires: [animation],
  field: { w: 200, h: 100 },
  actions: { stop: { keys: ["Space"] } },
  adds: [rootMotion((_game, { x }, dx) => clamp(x + dx, 0, 200) - x)],
  state: () => ({ score: 0 }),
  init(game, state) {
    const { animators } = game.use(animation);
    for (const x of [20, 150]) game.spawn(animators, createAnimator(machine, { x, y: 90 }));
    game.on(Cued, ({ name }) => state.score += +(name === "step"));
  },
  update(game) {
    for (const walker of game.use(animation).animators) {
      walker.params.going = !game.input.held("stop");
      walker.params.nodding = game.random() < 0.03;
      if (walker.blocked) walker.facing *= -1;
    }
  },
  draw(game, _state, pen) {
    for (const walker of game.use(animation).animators) drawPose(pen, walker);
  },
});
