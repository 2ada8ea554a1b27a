/**
 * Pictures as data. Inside a run, plugins draw with a pen, which fills a frame with commands. On
 * the host's side, a presenter blends the last two frames and hands the result to a `Renderer`.
 * @module
 */
export { createFrame, type Frame, type Layer, LAYERS, plainView, type View } from "./frame.ts";
export { createFrames, type Frames } from "./frames.ts";
export { createPresenter, type Placement, type Presenter } from "./presenter.ts";
export type { Bitmap, Renderer } from "./renderer.ts";
