/** The floor: no engine, no blending between ticks, and nothing drawn while idle. */
import { addCanvas, advance, ART, bake, FIELD, ready, SKY, things } from "./scene.js";

const pen = addCanvas().getContext("2d", { alpha: false });
pen.scale(devicePixelRatio, devicePixelRatio);
pen.imageSmoothingEnabled = false;
const images = ART.map(bake);
const clock = { lastMs: NaN };

function draw() {
  pen.fillStyle = SKY;
  pen.fillRect(0, 0, FIELD.w, FIELD.h);
  for (let i = 0; i < things.length; i++) {
    const { art, x, y } = things[i];
    // Whole numbers reach the canvas without being boxed on the heap.
    pen.drawImage(images[art], x | 0, y | 0);
  }
}

function frame(nowMs) {
  advance((nowMs - clock.lastMs || 0) / 1000);
  clock.lastMs = nowMs;
  draw();
  requestAnimationFrame(frame);
}

draw();
ready(() => requestAnimationFrame(frame));
