/** A hundred balls that bounce round a closed room, and never come to rest. */
import { definePlugin } from "dino";
import physics, { circle, drawBody, simulate, type Thing } from "dino/physics";

const BALL = circle(5);
const WALLS = [
  { x: -40, y: -40, w: 720, h: 40 },
  { x: -40, y: 360, w: 720, h: 40 },
  { x: -40, y: 0, w: 40, h: 360 },
  { x: 640, y: 0, w: 40, h: 360 },
];

export default definePlugin({
  name: "balls",
  field: { w: 640, h: 360 },
  requires: [physics],
  state: () => ({ score: 0, balls: [] as (Thing & { id: number })[] }),
  init(game, { balls }) {
    simulate(game, balls, { shape: BALL, restitution: 1, gravityScale: 0, friction: 0 });
    simulate(game, WALLS, { type: "static" });
    const speed = () => game.random() * 200 - 100;
    for (let i = 0; i < 100; i++) {
      const [x, y] = [10 + i % 30 * 20, 10 + Math.floor(i / 30) * 30];
      game.spawn(balls, { x, y, w: 10, h: 10, vx: speed(), vy: speed() });
    }
  },
  draw(_game, { balls }, pen) {
    for (const ball of balls) drawBody(pen, ball, "danger", BALL);
  },
});
