/** A raster as a PNG. Flat colour deflates well as it is, so no row is filtered. */
import { Buffer } from "node:buffer";
import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";
import type { Raster } from "../../../../core/frame/raster.ts";
import type { Bytes } from "../../../build/app.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits for each of red, green, blue and alpha, deflated and not interlaced. */
const FORMAT = Buffer.of(8, 6, 0, 0, 0);

export async function encodePng({ w, h, pixels }: Raster): Promise<Bytes> {
  const rowBytes = w * 4;
  // Each row follows a zero, which says that it has no filter.
  const rows = new Uint8Array((1 + rowBytes) * h);
  for (let y = 0; y < h; y++) {
    rows.set(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  }
  return new Uint8Array(Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(w), uint32(h), FORMAT])),
    chunk("IDAT", await promisify(deflate)(rows)),
    chunk("IEND", Buffer.of()),
  ]));
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
