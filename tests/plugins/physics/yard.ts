/** A game that uses each part of physics. It is also a guest, so it imports only what one may. */
import { definePlugin } from "dino";
import physics, {
  addBody,
  addJoint,
  applyForce,
  applyImpulse,
  between,
  box,
  capsule,
  circle,
  ContactBegan,
  convex,
  polygon,
  removeBody,
  simulate,
} from "dino/physics";

const SHAPES = [box(20, 14), circle(8), capsule(24, 10), polygon([[0, 0], [22, 4], [8, 18]])];
const OVAL = convex((dx, dy) => {
  const length = Math.sqrt(144 * dx * dx + 64 * dy * dy);
  return [144 * dx / length, 64 * dy / length];
});
const [OVAL_ID, LIFT_ID] = [1, 2];

export default definePlugin({
  name: "yard",
  field: { w: 640, h: 360 },
  requires: [physics],
  state: () => ({
    score: 0,
    crates: [0, 1, 2].map((i) => ({ id: 10 + i, x: -60 + i, y: -40 * (i + 1), w: 16, h: 16 })),
  }),
  init(game, state) {
    simulate(game, state.crates, { restitution: 0.4 });
    game.on(ContactBegan, between(state.crates, state.crates, () => state.score++));
    const { world } = game.use(physics);
    addBody(world, { shape: box(4000, 40), y: 20, type: "static" });
    addBody(world, { shape: box(4, 400), x: 220, y: -200, type: "static" });
    addBody(world, { shape: box(80, 30), x: 60, y: -60, type: "static", sensor: true });
    addBody(world, { id: LIFT_ID, shape: box(60, 8), x: -150, y: -10, type: "kinematic", vy: -9 });
    addBody(world, { shape: SHAPES[0], x: -150, y: -30, fixedRotation: true, layer: 2 });
    for (let i = 0; i < 12; i++) {
      const place = { x: 40 + game.random() * 60, y: -20 - i * 25 };
      addBody(world, { shape: SHAPES[i % 4], ...place, restitution: i % 3 / 4, spinDamping: 3 });
    }
    // These fall asleep, until the bullet comes.
    for (let i = 0; i < 3; i++) addBody(world, { shape: SHAPES[0], x: 200, y: -7 - i * 14 });

    let a: number | undefined;
    for (const [i, type] of (["revolute", "rope", "spring", "distance"] as const).entries()) {
      const x = -400 + i * 20;
      const b = addBody(world, { shape: SHAPES[i], x, y: -150, damping: 0.2, mask: ~2 }).id;
      const hinge = { x: x - 10, y: -150, min: -1, max: 1, motorSpeed: 1, motorTorque: 500 };
      addJoint(world, type === "revolute" ? { type, b, ...hinge } : { type, a, b, collide: i > 2 });
      a = b;
    }
  },
  update(game) {
    const { world } = game.use(physics);
    const { bodies } = world;
    if (game.tick % 7 === 0) applyForce(bodies[9], 300, -200, bodies[9].x + 3, bodies[9].y);
    if (game.tick === 90) addBody(world, { shape: circle(4), x: 150, y: -22, vx: 9000, mass: 5 });
    if (game.tick === 120) applyImpulse(bodies[11], 90, -200);
    if (game.tick === 140) removeBody(world, LIFT_ID);
    if (game.tick === 160) addBody(world, { id: OVAL_ID, shape: OVAL, x: 70, y: -90 });
    if (game.tick === 200) removeBody(world, OVAL_ID);
  },
});
