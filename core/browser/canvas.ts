/** The Canvas 2D renderer. */
import type { Bitmap, Renderer, RgbaBitmap } from "../frame/renderer.ts";

export function createCanvasRenderer(canvas: HTMLCanvasElement): Renderer {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  let baked = new WeakMap<Bitmap | RgbaBitmap, CanvasImageSource>();
  /** Setting a style parses it, so it is set only when it changes. */
  let fill = "";
  let clipped = false;
  let faded = false;

  // When the GPU resets, the baked canvases come back blank. A property, unlike a listener, lets go
  // of any earlier renderer on this canvas.
  canvas.oncontextrestored = () => baked = new WeakMap();

  const useFill = (colour: string) => {
    if (colour !== fill) context.fillStyle = fill = colour;
  };

  return {
    begin({ x, y, w, h }) {
      // A change of the canvas's size resets both of these.
      context.imageSmoothingEnabled = false;
      fill = "";
      clipped = w !== canvas.width || h !== canvas.height;
      if (!clipped) return;
      context.save();
      context.beginPath();
      context.rect(x, y, w, h);
      context.clip();
    },
    end() {
      if (clipped) context.restore();
      else if (faded) context.globalAlpha = 1;
    },
    opacity(amount) {
      faded = amount !== 1;
      context.globalAlpha = amount;
    },
    rect(x, y, w, h, colour) {
      useFill(colour);
      context.fillRect(x, y, w, h);
    },
    circle(x, y, radius, colour) {
      useFill(colour);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    line(x1, y1, x2, y2, width, colour) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.lineCap = "round";
      context.beginPath();
      context.moveTo(x1, y1);
      context.lineTo(x2, y2);
      context.stroke();
    },
    polygon(corners, width, colour) {
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x, y);
      context.closePath();
      useFill(colour);
      if (!width) return context.fill();
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.lineJoin = "round";
      context.stroke();
    },
    bitmap(bitmap, x, y, w, h, flipped, angle) {
      let image = baked.get(bitmap);
      if (!image) baked.set(bitmap, image = bake(bitmap));
      if (!flipped && !angle) return context.drawImage(image, x, y, w, h);
      context.translate(x + w / 2, y + h / 2);
      context.rotate(angle);
      if (flipped) context.scale(-1, 1);
      context.drawImage(image, -w / 2, -h / 2, w, h);
      context.resetTransform();
    },
  };
}

function bake(bitmap: Bitmap | RgbaBitmap): CanvasImageSource {
  if ("pixels" in bitmap) {
    const image = new OffscreenCanvas(bitmap.w, bitmap.h);
    image.getContext("2d")?.putImageData(new ImageData(bitmap.pixels, bitmap.w), 0, 0);
    return image;
  }
  const { rows, colours } = bitmap;
  const image = new OffscreenCanvas(rows[0].length, rows.length);
  const context = image.getContext("2d");
  if (!context) return image;
  for (const [pixel, colour] of Object.entries(colours)) {
    context.fillStyle = colour;
    rows.forEach((row, y) => {
      for (let start = row.indexOf(pixel), end; start >= 0; start = row.indexOf(pixel, end)) {
        for (end = start + 1; row[end] === pixel;) end++;
        context.fillRect(start, y, end - start, 1);
      }
    });
  }
  return image;
}
