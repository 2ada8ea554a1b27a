/** Keeps a canvas at one pixel to each of the device's, whatever happens to the screen. */
import type { Screen } from "../stage/pane.ts";

/**
 * Reports the screen now and at each change: a resize, a rotation, a new pixel ratio, a change of
 * the motion preference. `safeArea` is an element that CSS keeps clear of notches. It gives a
 * way to stop.
 */
export function watchScreen(
  canvas: HTMLCanvasElement,
  safeArea: HTMLElement,
  report: (screen: Screen) => void,
): () => void {
  const calm = matchMedia("(prefers-reduced-motion)");
  // Held here, because a query that nothing refers to may be collected with its listener.
  let ratio: MediaQueryList | undefined;
  let reported = "";

  /** An observer's first call tells of no change, and would have the first frame drawn twice. */
  function onResize(): void {
    if (layout() !== reported) measure();
  }

  const layout = () => JSON.stringify([canvas, safeArea].map((it) => it.getBoundingClientRect()));

  function measure(): void {
    reported = layout();
    const pixelRatio = devicePixelRatio;
    const { x, y, width: w, height: h } = canvas.getBoundingClientRect();
    const clear = safeArea.getBoundingClientRect();
    // Setting a canvas's size clears it, even when the size is the same.
    const width = Math.round(w * pixelRatio);
    const height = Math.round(h * pixelRatio);
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
    }

    if (ratio) ratio.onchange = null;
    ratio = matchMedia(`(resolution: ${pixelRatio}dppx)`);
    ratio.onchange = measure;

    const safe = { x: clear.x - x, y: clear.y - y, w: clear.width, h: clear.height };
    report({ w, h, safe, pixelRatio, reducedMotion: calm.matches });
  }

  const observer = new ResizeObserver(onResize);
  observer.observe(canvas);
  observer.observe(safeArea);
  calm.onchange = measure;
  // Turning a phone right over moves its notch, and changes no size.
  screen.orientation?.addEventListener("change", measure);
  canvas.addEventListener("contextrestored", measure);
  measure();
  return () => {
    observer.disconnect();
    calm.onchange = null;
    if (ratio) ratio.onchange = null;
    screen.orientation?.removeEventListener("change", measure);
    canvas.removeEventListener("contextrestored", measure);
  };
}
