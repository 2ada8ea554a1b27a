/**
 * The flash guard: it watches the pixels that a stage shows, and dims a picture that strobes.
 *
 * Dimming keeps every frame, so the game stays playable, and it is safe whatever is drawn beneath.
 */
import { mix } from "../kernel/hash.ts";
import { createGate } from "./flash-gate.ts";
import { createMeter } from "./flash-meter.ts";
import type { View } from "./frame.ts";
import { createPresenter } from "./full-presenter.ts";
import type { Presenter } from "./presenter.ts";
import { createRaster } from "./raster.ts";
import type { Renderer } from "./renderer.ts";
import type { Translate } from "./text/painter.ts";
import type { Shaper } from "./text/shaper.ts";

/** It remembers what the eye has just seen, so keep one for each screen, across restarts. */
export interface FlashGuard {
  /** Whether the last picture was dimmed. */
  readonly limiting: boolean;
  /** Starts a picture, and gives the presenter that all of it must go through. */
  begin(renderer: Renderer, screen: Surface, reducedMotion?: boolean): Presenter;
  /** Measures the picture, and dims it if it must, before the screen shows it. */
  end(): void;
}

type Surface = View & { readonly pixelRatio: number };

/** The picture is measured at one point in each cell of a grid with this many to a side. */
const GRID_CELLS = 32;
/** The dimming ends when the picture beneath it has not flashed for this long. */
const CALM_MS = 2000;
const DIMMER_COLOUR = "#282828";
/**
 * The dimming starts in place of the last of the `changes` that a second may hold. Dimmed, black
 * and white differ by 0.07 in luminance, or by 0.04, which is too little to count as a change.
 */
const USUAL = { changes: 3, dimmerOpacity: 0.8 };
const REDUCED_MOTION = { changes: 2, dimmerOpacity: 0.88 };

export interface GuardOptions {
  /** Gives the wall-clock time in milliseconds. */
  readonly clock?: () => number;
  readonly shaper?: Shaper;
  readonly translate?: Translate;
}

export function createFlashGuard(
  { clock = () => performance.now(), shaper, translate }: GuardOptions = {},
): FlashGuard {
  const cell = { w: 1, h: 1 };
  const offsets = scatter(GRID_CELLS * GRID_CELLS * 2, clock());
  const probe = createRaster(GRID_CELLS, GRID_CELLS, { cell, offsets });
  const meter = createMeter(probe.pixels, USUAL.changes);
  const gate = createGate(probe);
  const presenter = createPresenter(gate, shaper, translate);
  const whole = { x: 0, y: 0, w: 1, h: 1 };
  let shown: Renderer = probe;
  let limit = USUAL;
  let flashedMs = -Infinity;

  function cover(renderer: Renderer, colour: string, opacity: number): void {
    renderer.begin(whole);
    renderer.opacity(opacity);
    renderer.rect(0, 0, whole.w, whole.h, colour);
    renderer.end();
  }

  const guard = {
    limiting: false,
    begin(renderer: Renderer, screen: Surface, reducedMotion = screen.reducedMotion) {
      shown = renderer;
      limit = reducedMotion ? REDUCED_MOTION : USUAL;
      whole.w = Math.max(1, Math.round(screen.w * screen.pixelRatio));
      whole.h = Math.max(1, Math.round(screen.h * screen.pixelRatio));
      cell.w = whole.w / GRID_CELLS;
      cell.h = whole.h / GRID_CELLS;
      gate.open(renderer, whole);
      // A skin's sky may be see-through, and the last picture must not show behind it.
      cover(gate, "#000", 1);
      return presenter;
    },
    end() {
      const nowMs = clock();
      if (meter.isFlashing(nowMs, limit.changes)) flashedMs = nowMs;
      const limiting = nowMs - flashedMs < CALM_MS;
      if (limiting) cover(shown, DIMMER_COLOUR, limit.dimmerOpacity);
      else if (guard.limiting) meter.restartWithChange(nowMs);
      guard.limiting = limiting;
    },
  };
  return guard;
}

/** Sample positions. A guest has no clock, so it cannot predict them and draw between them. */
function scatter(length: number, nowMs: number): Float64Array {
  let hash = Math.floor(nowMs * 1000) | 0;
  return Float64Array.from({ length }, (_, n) => ((hash = mix(hash, n)) >>> 0) / 2 ** 32);
}
