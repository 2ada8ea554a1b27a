import kaplay from "kaplay";
import { advance, ART, bake, FIELD, ready, SKY, things } from "./scene.js";

const k = kaplay({
  width: FIELD.w,
  height: FIELD.h,
  pixelDensity: devicePixelRatio,
  background: SKY,
  global: false,
  debug: false,
  loadingScreen: false,
});
ART.forEach((art, index) => k.loadSprite(`art${index}`, bake(art)));
const objects = things.map(({ art, x, y }) => k.add([k.sprite(`art${art}`), k.pos(x, y)]));

k.onUpdate(() => {
  advance(k.dt());
  for (let i = 0; i < things.length; i++) {
    objects[i].pos.x = things[i].x;
    objects[i].pos.y = things[i].y;
  }
});
k.onLoad(() => ready());
