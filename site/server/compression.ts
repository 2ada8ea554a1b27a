/** Content encodings: which one a client takes, and making it off the request thread. */

import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Bytes } from "../build/mod.ts";

/** Smallest first. */
export const ENCODINGS = ["br", "gzip"] as const;

export type Encoding = typeof ENCODINGS[number];

/** Nearly every browser sends the same header, so the last answer is usually the next one too. */
let last: { header: string | null; encoding?: Encoding } = { header: null };

/** The smallest encoding that an Accept-Encoding header allows, if any. `q=0` forbids one. */
export function chooseEncoding(header: string | null): Encoding | undefined {
  if (header !== last.header) last = { header, encoding: smallestAllowed(header) };
  return last.encoding;
}

function smallestAllowed(header: string | null): Encoding | undefined {
  const allowed = new Map<string, boolean>();
  for (const item of header?.toLowerCase().split(",") ?? []) {
    const [name, weight = ""] = item.split(";");
    allowed.set(name.trim(), !/^q=0(\.0*)?$/.test(weight.trim()));
  }
  return ENCODINGS.find((encoding) => allowed.get(encoding) ?? allowed.get("*"));
}

/** At its best, Brotli takes many seconds over the type checker, and a visitor would wait for it. */
const LARGE_BYTES = 1_000_000;
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export async function compress(bytes: Bytes, encoding: Encoding): Promise<Bytes> {
  const packed = encoding === "br"
    ? promisify(brotliCompress)(bytes, bytes.length > LARGE_BYTES ? QUICK_BROTLI : {})
    : promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION });
  return new Uint8Array(await packed);
}
