// The loops of sprites.js with no engine. To draw is to write six numbers.
const game = { dt: 1 / 60 };
const state = { score: 0, hive: { x: 300, y: 170, w: 20, h: 20 }, bees: [] };
const numbers = new Float64Array(6000);
for (let i = 0; i < 1000; i++) {
  state.bees.push({
    id: i,
    x: i * 0.63,
    y: i % 350,
    w: 4,
    h: 4,
    vx: i % 199 - 99,
    vy: i % 97 - 48,
  });
}

const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

globalThis.frame = () => {
  for (const each of state.bees) {
    each.x += each.vx * game.dt;
    each.y += each.vy * game.dt;
    if (each.x < 0 || each.x > 636) each.vx = -each.vx;
    if (each.y < 0 || each.y > 356) each.vy = -each.vy;
    if (overlaps(each, state.hive)) state.score++;
  }
  let at = 0;
  for (const each of state.bees) {
    numbers[at++] = 1;
    numbers[at++] = each.id;
    numbers[at++] = each.x;
    numbers[at++] = each.y;
    numbers[at++] = each.w;
    numbers[at++] = each.h;
  }
};
