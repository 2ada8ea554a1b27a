/** Follows a pointer that went down on a number, or on the ruler, and moves the number with it. */

import type { EditorView } from "@codemirror/view";
import { startContinuousEdit } from "../continuous-edit.ts";
import { type NumberLiteral, textAfter } from "./literal.ts";

/** A press is a drag once it has gone this far sideways, and twice as far as it has up or down. */
const DRAG_START_PX = 14;
/** A finger that rests this long on the code is selecting, or moving the caret. */
const LONG_PRESS_MS = 450;
const PX_PER_STEP = 8;
/** Each step of a number this small is a large change, so it takes twice the distance. */
const SMALL_UNITS = 20;

export type Intent = "undecided" | "drag" | "other";

export function intentOf(acrossPx: number, downPx: number, restedMs: number): Intent {
  const [across, down] = [Math.abs(acrossPx), Math.abs(downPx)];
  if (restedMs > LONG_PRESS_MS) return "other";
  if (Math.max(across, down) < DRAG_START_PX) return "undecided";
  return across > 2 * down ? "drag" : "other";
}

/** `surface` takes the pointer, as the number's own element is replaced with each step. */
export function followDrag(
  view: EditorView,
  number: NumberLiteral,
  press: PointerEvent,
  surface: HTMLElement,
): void {
  const edit = startContinuousEdit(view, number);
  const pxPerStep = PX_PER_STEP * (Math.abs(number.units) < SMALL_UNITS ? 2 : 1);
  const maySelect = press.pointerType !== "mouse" && surface === view.scrollDOM;
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let intent: Intent = "undecided";

  function move({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    const across = clientX - press.clientX;
    if (intent === "undecided") {
      const restedMs = maySelect ? timeStamp - press.timeStamp : 0;
      intent = intentOf(across, clientY - press.clientY, restedMs);
      if (intent === "drag") surface.setPointerCapture(pointerId);
    }
    if (intent !== "drag") return;
    surface.style.setProperty("--dragged", `${across}px`);
    edit.write(textAfter(number, Math.trunc(across / pxPerStep)));
  }

  /** The browser took the touch for a scroll, or a second finger came to zoom. */
  function cancel(): void {
    edit.write(number.text);
    end();
  }

  function end(): void {
    listening.abort();
    surface.style.removeProperty("--dragged");
    edit.end();
  }

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", cancel, options);
  addEventListener("pointerdown", cancel, { ...options, capture: true });
  // Or Chromium takes a quick drag for a fling, and the next tap for the one that stops it.
  press.target?.addEventListener("touchmove", (event) => {
    if (intent === "drag" && event.cancelable) event.preventDefault();
  }, options);
}
