import * as Phaser from "phaser";
import { advance, ART, bake, FIELD, ready, SKY, things } from "./scene.js";

let images;

new Phaser.Game({
  type: Phaser.CANVAS,
  width: FIELD.w,
  height: FIELD.h,
  backgroundColor: SKY,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: {
    create() {
      ART.forEach((art, index) => this.textures.addCanvas(`art${index}`, bake(art)));
      images = things.map(({ art, x, y }) => this.add.image(x, y, `art${art}`).setOrigin(0));
      ready();
    },
    update(_nowMs, elapsedMs) {
      advance(elapsedMs / 1000);
      for (let i = 0; i < things.length; i++) images[i].setPosition(things[i].x, things[i].y);
    },
  },
});
