/**
 * A link's fragment: `dino`, the version's digit, and in base 62 the payload's length, its checksum
 * and the payload. The length tells a cut link from a whole one, and a link from the words after it.
 */
import { readBytes, readNumber, writeBytes, writeNumber } from "./base62.ts";
import { type Carrier, damaged, tooNew } from "./error.ts";
import type { Parcel } from "./parcel.ts";
import { pack, unpack } from "./payload.ts";

const VERSION = 1;
export const PREFIX = `dino${VERSION}`;
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 5;
const HEAD_CHARACTERS = PREFIX.length + LENGTH_DIGITS + CHECKSUM_DIGITS;
const CRC_POLYNOMIAL = 0xedb88320;

/** Gives letters and digits alone. */
export function writeFragment(parcel: Parcel, carrier: Carrier): string {
  const packed = pack(parcel, carrier);
  const body = writeBytes(packed);
  return PREFIX + writeNumber(BigInt(body.length), LENGTH_DIGITS) + checksum(packed) + body;
}

/** Takes letters and digits that start with `dino` and a digit. Any past the end are ignored. */
export function readFragment(text: string, carrier: Carrier): Parcel {
  if (Number(text[PREFIX.length - 1]) > VERSION) throw tooNew(carrier);
  const head = text.slice(PREFIX.length, HEAD_CHARACTERS);
  const end = HEAD_CHARACTERS + Number(readNumber(head.slice(0, LENGTH_DIGITS)));
  if (text.length < end) throw damaged(carrier, "part of it is missing");
  const packed = readBytes(text.slice(HEAD_CHARACTERS, end));
  if (!text.startsWith(PREFIX) || !packed || checksum(packed) !== head.slice(LENGTH_DIGITS)) {
    throw damaged(carrier, "it was cut or altered on its way");
  }
  return unpack(packed, carrier);
}

/** The low digits of the CRC-32. It finds accidents; against malice there is the sandbox. */
export function checksum(bytes: Uint8Array): string {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return writeNumber(BigInt(~crc >>> 0), CHECKSUM_DIGITS);
}
