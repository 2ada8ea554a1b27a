import assert from "node:assert/strict";
import * as fc from "fast-check";
import { definePlugin } from "dino";
import { createCamera, follow, lookThrough, sureToShow } from "dino/camera";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { play, SEEDED } from "../../core/blank-game.ts";

const at = (x, y) => ({ x, y, w: 0, h: 0 });

Deno.test("a camera stays still while its target is in the dead zone, and then keeps up", () => {
  const camera = createCamera({ w: 200, h: 100 }, { w: 40, h: 20 });
  follow(camera, at(120, 40));
  assert.deepEqual([camera.x, camera.y], [0, 0]);
  follow(camera, at(130, 35));
  assert.deepEqual([camera.x, camera.y], [10, -5]);
});

Deno.test("a camera stays in its bounds, and centres a world that is smaller than it", () => {
  const camera = createCamera({ w: 200, h: 100 });
  follow(camera, at(990, 0), { w: 1000, h: 60 });
  assert.deepEqual([camera.x, camera.y], [800, -20]);
});

Deno.test("each screen shows the camera's box, and all that its orientation is sure to", () => {
  const side = fc.integer({ min: 50, max: 1500 });
  const size = fc.record({ w: side, h: side });
  fc.assert(
    fc.property(size, size, size, size, (lens, world, place, screen) => {
      const camera = createCamera(lens);
      follow(camera, at(place.w, place.h), world);
      const draw = (_game, _state, pen) => lookThrough(camera, pen);
      const frame = createFrame();
      play([definePlugin({ name: "viewer", draw })]).run.draw(plainView(screen.w, screen.h), frame);
      const seen = frame.camera;
      for (
        const box of [camera, sureToShow(camera, screen.w < screen.h ? "portrait" : "landscape")]
      ) {
        const spare = [box.x - seen.x, seen.x + seen.w - box.x - box.w];
        spare.push(box.y - seen.y, seen.y + seen.h - box.y - box.h);
        assert.ok(Math.min(...spare) > -1e-6);
      }
      if (seen.w <= world.w) assert.ok(seen.x > -1e-6 && seen.x + seen.w < world.w + 1e-6);
    }),
    SEEDED,
  );
});
