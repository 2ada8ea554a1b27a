/** Tells strokes, taps, drags and pinches apart. Points are in CSS pixels. */
import type { Point } from "./rows.ts";

export interface GestureHandlers {
  /** Each part of a stroke, which counts only when it is kept. */
  stroke(from: Point, to: Point): void;
  endStroke(isKept: boolean): void;
  tap(at: Point): void;
  move(from: Point, to: Point, factor: number): void;
}

export interface Gestures {
  /** One finger makes a stroke if it `draws`, and otherwise a tap or a drag. Two always pinch. */
  down(id: number, at: Point, draws: boolean): void;
  move(id: number, to: Point): void;
  /** `isCancelled` when the system takes the touch away. */
  up(id: number, isCancelled?: boolean): void;
}

/** A finger that has gone less far than this is tapping, or is the first of a pinch. */
const SLOP_PX = 12;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function createGestures(on: GestureHandlers): Gestures {
  const fingers = new Map<number, Point>();
  let mode: "stroke" | "tap" | "drag" = "drag";
  let travelledPx = 0;

  return {
    down(id, at, draws) {
      if (fingers.size === 2) return;
      fingers.set(id, at);
      if (fingers.size === 2) {
        if (mode === "stroke") on.endStroke(travelledPx > 2 * SLOP_PX);
        mode = "drag";
        return;
      }
      mode = draws ? "stroke" : "tap";
      travelledPx = 0;
      if (draws) on.stroke(at, at);
    },
    move(id, to) {
      const from = fingers.get(id);
      if (!from) return;
      if (mode === "tap" && distance(from, to) < SLOP_PX) return;
      travelledPx += distance(from, to);
      fingers.set(id, to);
      if (mode === "stroke") return on.stroke(from, to);
      mode = "drag";
      const other = [...fingers].find(([each]) => each !== id)?.[1];
      if (!other) return on.move(from, to, 1);
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      on.move(middle(from, other), middle(to, other), factor);
    },
    up(id, isCancelled = false) {
      const at = fingers.get(id);
      if (!at) return;
      fingers.delete(id);
      if (mode === "stroke") on.endStroke(true);
      else if (mode === "tap" && !isCancelled) on.tap(at);
    },
  };
}
