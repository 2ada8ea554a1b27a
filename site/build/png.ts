/** Writes PNG files. */

import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import type { Size } from "../../core/kernel/mod.ts";
import type { Bytes } from "./app.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const MAX_COLOURS = 256;
const OPAQUE = 255;
/** Eight bits a pixel, from a palette; the usual compression and filters; not interlaced. */
const PALETTE_FORMAT = Buffer.of(8, 3, 0, 0, 0);
/** Starts each row. Differences between a palette's indices compress worse than the indices. */
const NO_FILTER = 0;

/** Pixel art is far smaller with a palette. Nothing, if it has too many colours or is not opaque. */
export function palettePng(rgba: Uint8Array, width: number): Bytes | undefined {
  const pixels = Buffer.from(rgba);
  const palette = new Map<number, number>();
  const indices = new Uint8Array(pixels.length / 4).map((_, pixel) => {
    const colour = pixels.readInt32BE(pixel * 4);
    if (!palette.has(colour)) palette.set(colour, palette.size);
    return palette.get(colour)!;
  });
  const colours = [...palette.keys()].map(int32);
  if (colours.length > MAX_COLOURS || colours.some(([, , , alpha]) => alpha !== OPAQUE)) return;

  const rows = Array.from(
    { length: indices.length / width },
    (_, y) => Buffer.concat([Buffer.of(NO_FILTER), indices.subarray(y * width, (y + 1) * width)]),
  );
  return pngFile({ w: width, h: rows.length }, PALETTE_FORMAT, {
    PLTE: Buffer.concat(colours.map((colour) => colour.subarray(0, 3))),
    IDAT: deflateSync(Buffer.concat(rows), { level: 9 }),
  });
}

/** `format` is the header's last five bytes, and `chunks` are those between it and the end. */
export function pngFile(
  { w, h }: Size,
  format: Uint8Array,
  chunks: Record<string, Uint8Array>,
): Bytes {
  return new Uint8Array(Buffer.concat([
    SIGNATURE,
    chunk("IHDR", int32(w), int32(h), format),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, data)),
    chunk("IEND"),
  ]));
}

function chunk(type: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([int32(body.length - type.length), body, int32(crc32(body))]);
}

function int32(value: number): Buffer {
  return Buffer.of(value >> 24, value >> 16, value >> 8, value);
}
