/** Draws a card's picture on the device, a few milliseconds at a time. */
import type { Raster } from "../../../../core/frame/mod.ts";
import type { Sandbox } from "../../../../core/sandbox/mod.ts";
import { CARD_SIZE, drawCardPicture } from "../../../pictures/mod.ts";
import type { Mix } from "../../../session/mod.ts";

/** Work between two chances for the page to scroll or to take a tap. */
const SLICE_MS = 6;
const MAX_PLAYING_MS = 3000;
/** For all of one picture, the sandbox's start included. */
const TIMEOUT_MS = 20_000;

/** Gives a data URL. Rejects if a plugin fails, if it takes too long, or once it is not `wanted`. */
export async function drawCard(mix: Mix, wanted: AbortSignal): Promise<string> {
  const stop = new AbortController();
  wanted.throwIfAborted();
  wanted.addEventListener("abort", () => stop.abort());
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  const stopped = new Promise<never>((_, reject) => stop.signal.addEventListener("abort", reject));

  // Not the app's sandbox: this one can be closed at any stage, and marks no guest as hung.
  let sandbox: Sandbox | undefined;
  async function openSandbox(): Promise<Sandbox> {
    const host = await import("../../sandbox/mod.ts");
    stop.signal.throwIfAborted();
    return sandbox ??= host.openSandbox({ keepSpare: false });
  }

  let sliceStartMs = performance.now();
  async function pause(): Promise<void> {
    stop.signal.throwIfAborted();
    if (performance.now() - sliceStartMs < SLICE_MS) return;
    await new Promise((resume) => setTimeout(resume));
    sliceStartMs = performance.now();
  }

  try {
    const drawing = drawCardPicture(mix, {
      size: CARD_SIZE,
      maxPlayingMs: MAX_PLAYING_MS,
      openSandbox,
      pause,
      onFault: () => stop.abort(),
    });
    return toDataUrl(await Promise.race([drawing, stopped]));
  } finally {
    clearTimeout(timer);
    sandbox?.close();
  }
}

function toDataUrl({ w, h, pixels }: Raster): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels.slice(), w, h), 0, 0);
  return canvas.toDataURL();
}
