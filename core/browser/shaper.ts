/** Shapes text with the browser's own fonts, into pixels that the flash guard can measure too. */
import { ADVANCE, CAP_HEIGHT } from "../frame/font.ts";
import { MARGIN, type Shaper } from "../frame/text/shaper.ts";

/** In font pixels. At this size a monospaced letter is one cell wide, and as high as ours. */
const EM = 10;
const FAMILIES = "Menlo, Consolas, monospace";
/** Text that is too wide is narrowed to no less than this, and beyond that is made smaller. */
const MIN_NARROWING = 0.85;
const SPREAD = [[1, 0], [0.7, 0.7], [0, 1], [-0.7, 0.7], [-1, 0], [-0.7, -0.7], [0, -1], [
  0.7,
  -0.7,
]];

export function createShaper(): Shaper {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas.");

  return ({ text, cells, dot, hang, isRightToLeft, colour, outline }) => {
    const room = cells * ADVANCE * dot;
    // Setting the size also clears the canvas, and each of its settings.
    const w = canvas.width = Math.round(room + 2 * MARGIN.x * dot);
    const h = canvas.height = Math.round((CAP_HEIGHT + 2 * MARGIN.y) * dot);
    context.direction = isRightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
    context.font = `bold ${EM * dot}px ${FAMILIES}`;
    const natural = context.measureText(text).width;
    const scale = Math.min(1, room / (natural * MIN_NARROWING));
    context.font = `bold ${EM * dot * scale}px ${FAMILIES}`;
    const x = MARGIN.x * dot + hang * Math.max(0, room - natural);
    const baseline = Math.round((MARGIN.y + CAP_HEIGHT * (1 + scale) / 2) * dot);

    if (outline) {
      context.lineWidth = 2 * dot;
      context.lineJoin = "round";
      context.strokeText(text, x, baseline, room);
      // A stroke misses emoji, which are pictures, so the text's silhouette is spread as well.
      for (const [dx, dy] of SPREAD) {
        context.fillText(text, x + dx * dot, baseline + dy * dot, room);
      }
      context.globalCompositeOperation = "source-in";
      context.fillStyle = outline;
      context.fillRect(0, 0, w, h);
      context.globalCompositeOperation = "source-over";
    }
    context.fillStyle = colour;
    context.fillText(text, x, baseline, room);
    return { w, h, pixels: context.getImageData(0, 0, w, h).data };
  };
}
