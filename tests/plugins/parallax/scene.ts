/** A run with the scenery on, and the rasteriser pointed at it. */
import parallax from "dino/parallax";
import pterodactyls from "dino/pterodactyls";
import {
  createFrame,
  createFrames,
  createPresenter,
  LAYERS,
  plainView,
} from "../../../core/frame/mod.ts";
import { plainResources } from "../../../core/frame/resources.ts";
import { createRaster } from "../../../core/frame/raster.ts";
import { track } from "../runner/track.ts";

export function createScene(
  { view = plainView(844, 390), resources = plainResources(), mods = [], tuning = {} } = {},
) {
  const played = track({ mods: [pterodactyls, parallax, ...mods], tuning });
  const frames = createFrames();
  const raster = createRaster(view.w, view.h);
  const present = createPresenter(raster);
  const viewport = { x: 0, y: 0, w: view.w, h: view.h };
  return {
    ...played,
    /** Draws the run as it stands. */
    draw() {
      const frame = createFrame();
      played.run.draw(view, frame);
      resources.learn(frame.assets);
      frames.push(frame);
      return frame;
    },
    /** The last picture as RGBA. Without the `sky` layer, what is not drawn on is `backdrop`. */
    pixels({ layers = LAYERS, blend = 1, backdrop = "#000" } = {}) {
      raster.rect(0, 0, view.w, view.h, backdrop);
      present(frames, blend, resources, { viewport, layers });
      return raster.pixels.slice();
    },
  };
}
