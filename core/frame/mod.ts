/**
 * Pictures as data. Inside a run, plugins draw with a pen, which fills a frame with commands. On
 * the host's side, a presenter blends the last two frames and hands the result to a `Renderer`.
 * @module
 */
export { readColour } from "./colour.ts";
export { createFlashGuard, type FlashGuard } from "./flash.ts";
export { ACCENTS, canLetter, SMALL_TOP, TURNED } from "./accents.ts";
export { ADVANCE, CAP_HEIGHT, CELL, glyphRows, inFont } from "./font.ts";
export {
  type Asset,
  createFrame,
  type Frame,
  type Layer,
  LAYERS,
  plainView,
  STRIDE,
  type View,
} from "./frame.ts";
export { createFrames, type Frames } from "./frames.ts";
export { createPresenter } from "./full-presenter.ts";
export { defineMap, MAX_MAP_SIDE } from "./map.ts";
export { cssColour, PALETTE } from "./palette.ts";
export type { Placement, Presenter, Resources } from "./presenter.ts";
export { createRaster, type Raster } from "./raster.ts";
export type { Bitmap, Renderer } from "./renderer.ts";
export type { RunResources } from "./resources.ts";
export { hertzOf, semitonesOf } from "./sequencer.ts";
export type { Skin } from "./skin.ts";
export { defineSong, HOLD, MAX_STEPS, MAX_TRACKS, REST, type Song, stepsOf } from "./song.ts";
export { defineSound, MAX_VIBRATION_MS, PITCH_HZ, type Sound, WAVES } from "./sound.ts";
export type { Speaker } from "./speaker.ts";
export { CLEAR, defineSprite, MAX_SPRITE_FRAMES, MAX_SPRITE_SIDE } from "./sprite.ts";
export { synthesise } from "./synth.ts";
export { clustersOf } from "./text/clusters.ts";
export { layOut, LINE_PITCH, MAX_CHARACTERS_LAID_OUT, measureText } from "./text/layout.ts";
