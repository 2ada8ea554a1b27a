/** Rasterises a frame a slice at a time, so that the heaviest one holds up nothing else. */
import {
  createFrames,
  createPresenter,
  createRaster,
  type Frame,
  type Layer,
  type Raster,
  type Resources,
} from "../../core/frame/mod.ts";
import type { Size } from "../../core/kernel/mod.ts";

const SLICE_MS = 4;
/** Past either of these, the rest of the frame is left out. A usual one takes a hundredth. */
const MAX_DRAW_CALLS = 30_000;
const MAX_PAINTING_MS = 5000;

export interface PaintOptions {
  readonly size: Size;
  readonly layers: readonly Layer[];
  pause(): Promise<void>;
}

export async function paint(
  frame: Frame,
  resources: Resources,
  { size: { w, h }, layers, pause }: PaintOptions,
): Promise<Raster> {
  const raster = createRaster(w, h);
  const drawCalls: (() => void)[] = [];
  const later = <Args extends unknown[]>(draw: (...args: Args) => void) => (...args: Args) =>
    void drawCalls.push(() => draw(...args));
  const present = createPresenter({
    begin: later(raster.begin),
    end: later(raster.end),
    opacity: later(raster.opacity),
    rect: later(raster.rect),
    circle: later(raster.circle),
    line: later(raster.line),
    polygon: later(raster.polygon),
    bitmap: later(raster.bitmap),
    get full() {
      return drawCalls.length >= MAX_DRAW_CALLS;
    },
  });
  const frames = createFrames();
  frames.push(frame);
  present(frames, 1, resources, { viewport: { x: 0, y: 0, w, h }, layers });

  let spentMs = 0;
  let sliceStartMs = performance.now();
  for (const drawCall of drawCalls) {
    drawCall();
    const sliceMs = performance.now() - sliceStartMs;
    if (sliceMs < SLICE_MS) continue;
    spentMs += sliceMs;
    if (spentMs > MAX_PAINTING_MS) break;
    await pause();
    sliceStartMs = performance.now();
  }
  return raster;
}
