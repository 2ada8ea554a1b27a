import { GameLoop, init, Sprite } from "kontra";
import { addCanvas, advance, ART, bake, FIELD, ready, SKY, things } from "./scene.js";

const { context } = init(addCanvas());
context.scale(devicePixelRatio, devicePixelRatio);
context.imageSmoothingEnabled = false;
const images = ART.map(bake);
const sprites = things.map(({ art, x, y }) => Sprite({ image: images[art], x, y }));

GameLoop({
  clearCanvas: false,
  blur: true,
  update(seconds) {
    advance(seconds);
    for (let i = 0; i < things.length; i++) {
      sprites[i].x = things[i].x;
      sprites[i].y = things[i].y;
    }
  },
  render() {
    context.fillStyle = SKY;
    context.fillRect(0, 0, FIELD.w, FIELD.h);
    for (let i = 0; i < sprites.length; i++) sprites[i].render();
  },
}).start();
ready();
