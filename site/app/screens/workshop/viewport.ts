/** Keeps the Workshop inside what an on-screen keyboard leaves visible. */
import { useLayoutEffect, useState } from "preact/hooks";

/** In less height than this, upright or lying down, the preview gives its room to the code. */
const CRAMPED_BELOW = { upright: 560, lying: 300 };
/** From this width on, the preview is beside the code. The style sheet has the same number. */
const SIDE_BY_SIDE_FROM = 640;

/** Says whether room is short. iOS lays its keyboard over the page, so no CSS unit can tell. */
export function useVisibleArea(): boolean {
  const [cramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    function fit(): void {
      if (!visualViewport) return;
      const { width, height, offsetTop, scale } = visualViewport;
      // A pinch zoom shrinks the visible area too, and must not lay the page out again.
      style.setProperty("--visible-height", `${height * scale}px`);
      style.setProperty("--visible-top", `${scale > 1 ? 0 : offsetTop}px`);
      const upright = width * scale < SIDE_BY_SIDE_FROM;
      setCramped(height * scale < CRAMPED_BELOW[upright ? "upright" : "lying"]);
    }
    const listening = new AbortController();
    visualViewport?.addEventListener("resize", fit, { signal: listening.signal });
    visualViewport?.addEventListener("scroll", fit, { signal: listening.signal });
    fit();
    return () => listening.abort();
  }, []);
  return cramped;
}
