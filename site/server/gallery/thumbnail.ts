/** An entry's picture, as a PNG. */
import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { Raster } from "../../../core/frame/mod.ts";
import { type Bytes, pngFile } from "../../build/mod.ts";
import { THUMBNAIL } from "../../gallery/mod.ts";
import { drawPicture } from "../../pictures/mod.ts";
import type { Mix, SandboxSource } from "../../session/mod.ts";

/** A slow plugin, or one on a busy server, gets a picture from what was played by then. */
const MAX_PLAYING_MS = 4000;

/** Eight bits for each of red, green, blue and alpha, deflated and not interlaced. */
const FORMAT = Buffer.of(8, 6, 0, 0, 0);

export async function renderThumbnail(mix: Mix, openSandbox?: SandboxSource): Promise<Bytes> {
  const limits = { maxPlayingMs: MAX_PLAYING_MS, pause: () => setImmediate() };
  return await encodePng(await drawPicture(mix, { size: THUMBNAIL, openSandbox, ...limits }));
}

/** Flat colour deflates well as it is, so no row is filtered. */
async function encodePng({ w, h, pixels }: Raster): Promise<Bytes> {
  const rowBytes = w * 4;
  // Each row follows a zero, which says that it has no filter.
  const rows = new Uint8Array((1 + rowBytes) * h);
  for (let y = 0; y < h; y++) {
    rows.set(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  }
  return pngFile({ w, h }, FORMAT, { IDAT: await promisify(deflate)(rows) });
}
