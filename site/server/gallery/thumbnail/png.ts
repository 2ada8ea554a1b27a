/** A raster as a PNG. Flat colour deflates well as it is, so no row is filtered. */
import { Buffer } from "node:buffer";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { Raster } from "../../../../core/frame/mod.ts";
import { type Bytes, pngFile } from "../../../build/mod.ts";

/** Eight bits for each of red, green, blue and alpha, deflated and not interlaced. */
const FORMAT = Buffer.of(8, 6, 0, 0, 0);

export async function encodePng({ w, h, pixels }: Raster): Promise<Bytes> {
  const rowBytes = w * 4;
  // Each row follows a zero, which says that it has no filter.
  const rows = new Uint8Array((1 + rowBytes) * h);
  for (let y = 0; y < h; y++) {
    rows.set(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  }
  return pngFile({ w, h }, FORMAT, { IDAT: await promisify(deflate)(rows) });
}
