/**
 * A link's fragment: `dino` for plugins or `dinorun` for a replay, the version's digit, and in base
 * 62 the packed bytes' length, their checksum and the bytes. The length tells a cut link from a whole
 * one, and a link from the words after it.
 */
import { t } from "../../languages/mod.ts";
import { readBytes, readNumber, writeBytes, writeNumber } from "./base62.ts";
import { type Carrier, damaged, tooNew } from "./error.ts";
import { LATEST_VERSION, versionNeeded } from "./needs.ts";
import type { SharePayload } from "./payload.ts";
import { pack } from "./encoding.ts";

export const PREFIX = "dino";
export const REPLAY_PREFIX = "dinorun";
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 5;
const CRC_POLYNOMIAL = 0xedb88320;

/** Gives letters and digits alone. */
export function writeFragment(payload: SharePayload, carrier: Carrier): string {
  const packed = pack(payload, carrier);
  return encodeFragment(PREFIX, versionNeeded(payload), packed);
}

export function encodeFragment(prefix: string, version: number, packed: Uint8Array): string {
  const body = writeBytes(packed);
  return prefix + version + writeNumber(BigInt(body.length), LENGTH_DIGITS) + checksum(packed) +
    body;
}

/** Takes letters and digits that start like the prefix and a digit. Any past the end are ignored. */
export function decodeFragment(prefix: string, text: string, carrier: Carrier): Uint8Array {
  const version = Number(text[prefix.length]);
  if (version > LATEST_VERSION) throw tooNew(carrier);
  const start = prefix.length + 1 + LENGTH_DIGITS + CHECKSUM_DIGITS;
  const head = text.slice(prefix.length + 1, start);
  const end = start + Number(readNumber(head.slice(0, LENGTH_DIGITS)));
  if (text.length < end) throw damaged(carrier, t("part of it is missing"));
  const packed = readBytes(text.slice(start, end));
  if (
    !text.startsWith(prefix) || !version || !packed ||
    checksum(packed) !== head.slice(LENGTH_DIGITS)
  ) {
    throw damaged(carrier, t("it was cut or altered on its way"));
  }
  return packed;
}

/** The low digits of the CRC-32. It finds accidents; against malice there is the sandbox. */
export function checksum(bytes: Uint8Array): string {
  return writeNumber(BigInt(crc32(bytes)), CHECKSUM_DIGITS);
}

export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}
