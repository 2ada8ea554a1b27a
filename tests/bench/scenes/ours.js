/** As a plugin, on the app's own path: a run, its frames, the stage and the canvas renderer. */
import { definePlugin, defineSprite } from "dino";
import { plainView } from "../../../core/frame/frame.ts";
import { createCanvasRenderer } from "../../../core/browser/canvas.ts";
import { startRun } from "../../../core/run.ts";
import { createControls } from "../../../core/stage/controls.ts";
import { hostLocally } from "../../../core/stage/hosted.ts";
import { createStage } from "../../../core/stage/stage.ts";
import { addCanvas, advance, ART, FIELD, ready, things } from "./scene.js";

const sprites = ART.map(({ w, h, colour }) => {
  const edge = `.${"o".repeat(w / 2 - 2)}.\n`;
  const pixels = edge + `${"o".repeat(w / 2)}\n`.repeat(h / 2 - 2) + edge;
  return defineSprite({ palette: { o: colour }, pixels });
});

const scene = definePlugin({
  name: "scene",
  field: FIELD,
  state: () => ({ score: 0 }),
  update: (game) => advance(game.dt),
  draw(_game, _state, pen) {
    for (let i = 0; i < things.length; i++) {
      const { art, x, y } = things[i];
      pen.key(i + 1).sprite(sprites[art], x, y);
    }
  },
});

const stage = createStage({
  renderer: createCanvasRenderer(addCanvas()),
  requestFrame: (callback) => requestAnimationFrame(callback),
});
stage.redraw({ ...plainView(FIELD.w, FIELD.h), pixelRatio: devicePixelRatio });
const run = hostLocally(startRun({ plugins: [scene], seed: 1 }));
stage.open([{ run, input: createControls([]) }]);
ready(() => stage.start(performance.now()));
