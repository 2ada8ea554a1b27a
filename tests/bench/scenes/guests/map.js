import { defineMap, definePlugin } from "dino";

const SIDE = 512;
const rowAt = (row) => "#..o.##.".repeat(SIDE).slice(row % 8, row % 8 + SIDE);
const map = defineMap({
  size: 8,
  tiles: { "#": { look: "ink" }, o: { look: "sun" } },
  rows: Array.from({ length: SIDE }, (_, row) => rowAt(row)),
});

export default definePlugin({
  name: "map",
  field: { w: 640, h: 360 },
  state: () => ({ score: 0 }),
  update() {},
  draw(game, _state, pen) {
    // 80 by 45 tiles, scrolling both ways.
    pen.camera(game.tick * 2, game.tick, 640, 360);
    pen.map(map);
  },
});
