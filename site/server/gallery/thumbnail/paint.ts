/** Rasterises a frame a slice at a time, so that the heaviest one holds up no request. */
import { setImmediate as breathe } from "node:timers/promises";
import type { Frame } from "../../../../core/frame/frame.ts";
import { createFrames } from "../../../../core/frame/frames.ts";
import { createPresenter, type Resources } from "../../../../core/frame/presenter.ts";
import { createRaster, type Raster } from "../../../../core/frame/raster.ts";
import type { Size } from "../../../../core/kernel/boxes.ts";

const SLICE_MS = 4;
/** Past either of these, the rest of the frame is left out. A usual one takes a hundredth. */
const MAX_STROKES = 30_000;
const MAX_PAINTING_MS = 5000;

export async function paint(frame: Frame, resources: Resources, { w, h }: Size): Promise<Raster> {
  const raster = createRaster(w, h);
  const strokes: (() => void)[] = [];
  const later = <Args extends unknown[]>(draw: (...args: Args) => void) => (...args: Args) =>
    void strokes.push(() => draw(...args));
  const present = createPresenter({
    begin: later(raster.begin),
    end: later(raster.end),
    opacity: later(raster.opacity),
    rect: later(raster.rect),
    circle: later(raster.circle),
    line: later(raster.line),
    bitmap: later(raster.bitmap),
    get full() {
      return strokes.length >= MAX_STROKES;
    },
  });
  const frames = createFrames();
  frames.push(frame);
  present(frames, 1, resources, { viewport: { x: 0, y: 0, w, h } });

  let spentMs = 0;
  let sliceStartMs = performance.now();
  for (const stroke of strokes) {
    stroke();
    const sliceMs = performance.now() - sliceStartMs;
    if (sliceMs < SLICE_MS) continue;
    spentMs += sliceMs;
    if (spentMs > MAX_PAINTING_MS) break;
    await breathe();
    sliceStartMs = performance.now();
  }
  return raster;
}
