import { definePlugin } from "dino";

export default definePlugin({
  name: "empty",
  field: { w: 640, h: 360 },
  state: () => ({ score: 0 }),
  update() {},
  draw() {},
});
