import { definePlugin } from "dino";

export default definePlugin({
  name: "pong",
  field: { w: 400, h: 640 },
  state: () => ({ score: 0 }),
});
