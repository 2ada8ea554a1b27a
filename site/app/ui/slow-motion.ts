/**
 * Says that a run is in slow motion. It lies on the run's own canvas, since the app's notices
 * either leave by the clock or push the game aside.
 */
import { createSlowMotionMeter } from "../../../core/stage/mod.ts";
import { t } from "../../languages/mod.ts";

export function createSlowMotionNotice(canvas: HTMLCanvasElement) {
  const notice = Object.assign(document.createElement("div"), { className: "slow-motion" });
  notice.setAttribute("aria-live", "polite");
  canvas.after(notice);
  const meter = createSlowMotionMeter((isSlow) => {
    notice.textContent = isSlow ? t("Slow motion: this device cannot keep up") : "";
  });
  return { ...meter, close: () => notice.remove() };
}
