import assert from "node:assert/strict";
import { defineSprite } from "dino";
import { hat } from "dino/runner";
import { createSkinCache } from "../../../core/assets/mod.ts";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { paint } from "../../../site/pictures/paint.ts";
import { DUCK, JUMP, mod, track } from "../runner/track.ts";
import { SKINS } from "./originals.ts";

const HAT = defineSprite({ palette: { m: "#ff00ff" }, scale: 4, pixels: "mm\n".repeat(3) });
const HATTER = mod({ name: "hatter", adds: [hat(() => HAT)] });
const SIZE = { w: 160, h: 240 };
/** Actions and the ticks that they are held for: two strides, a duck, a rise, a fall, a crash. */
const POSES = [[0, 0], [0, 8], [0, 5], [DUCK, 12], [0, 3], [JUMP, 10], [JUMP, 25], [0, 400]];

for (const { name, plugin } of SKINS) {
  Deno.test(`in ${name}, a hat rests on the head in each pose`, async () => {
    const skins = createSkinCache({ findSkin: (wanted) => SKINS.find((s) => s.name === wanted) });
    await skins.select(name);
    const resources = skins.resources();
    const { run, step } = track({ mods: [HATTER, ...plugin ? [await loadPlugin(plugin)] : []] });

    for (const [index, [actions, ticks]] of POSES.entries()) {
      step(actions, ticks);
      const frame = createFrame();
      run.draw(plainView(SIZE.w, SIZE.h), frame);
      resources.learn(frame.assets);
      Object.assign(frame.camera, { x: 0, y: 80, ...SIZE });
      const options = { size: SIZE, layers: ["player"], pause() {} };
      const colours = new Uint32Array((await paint(frame, resources, options)).pixels.buffer);
      const ofHat = [...colours.keys()].filter((at) => colours[at] === 0xffff00ff);
      const isBare = (at) => colours[at] === colours[0];
      assert.ok(ofHat.length > 0, `pose ${index}`);
      const resting = ofHat.filter((at) => !ofHat.includes(at + SIZE.w) && !isBare(at + SIZE.w));
      assert.ok(resting.length >= HAT.w - 1, `pose ${index}: it floats`);
      if (!run.over) assert.ok(isBare(ofHat[0] - SIZE.w), `pose ${index}: it is sunk`);
    }
  });
}
