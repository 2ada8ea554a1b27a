/**
 * A payload as compressed bytes. Before compression it is a row of UTF-8 fields: the settings as
 * JSON (empty if there are none), then each guest's file name and source. Source stays out of the
 * JSON, whose escapes would spoil its matches with the dictionary. From version 2, a guest's data
 * files follow it, each with `./` before its name.
 */
import { deflateSync, Inflate } from "fflate";
import type { Guest, SourceFile } from "../../../core/guest.ts";
import phrases from "./dictionary-1.json" with { type: "json" };
import { t } from "../../languages/mod.ts";
import { type Carrier, damaged, ShareError, tooLarge, tooManyGuests } from "./error.ts";
import { MAX_GUESTS, MAX_PAYLOAD_BYTES } from "./limits.ts";
import { checkReceived, checkSent, type SharePayload } from "./payload.ts";

/** Frozen: each link of version 1 points into these very bytes. Better phrases need a new version. */
const DICTIONARY = new TextEncoder().encode(phrases.join("\n"));
/** Parts the fields. UTF-8 never uses this byte, so nothing needs escaping. */
const SEPARATOR = 0xff;
const DATA_FILE_MARK = "./";
const MAX_FIELDS = 1 + 2 * MAX_GUESTS;
/** Deflate expands at most 1,032 times, so one step overshoots the limit by about 1 MB at most. */
const INFLATE_STEP_BYTES = 1024;

export function pack(payload: SharePayload, carrier: Carrier): Uint8Array {
  const { guests, ...settings } = checkSent(payload);
  return packFields(settings, guests, DICTIONARY, carrier);
}

export function unpack(packed: Uint8Array, carrier: Carrier): SharePayload {
  return checkReceived(unpackFields(packed, DICTIONARY, carrier), carrier);
}

export function packFields(
  settings: object,
  guests: readonly Guest[],
  dictionary: Uint8Array,
  carrier: Carrier,
): Uint8Array {
  const json = JSON.stringify(settings);
  const parts = [new TextEncoder().encode(json === "{}" ? "" : json)];
  const fields = guests.flatMap(({ file, source, files = [] }) => [
    ...[file, source],
    ...files.flatMap((data) => [DATA_FILE_MARK + data.file, data.source]),
  ]);
  for (const field of fields) {
    parts.push(Uint8Array.of(SEPARATOR), new TextEncoder().encode(field));
  }
  const bytes = concatenate(parts);
  if (bytes.length > MAX_PAYLOAD_BYTES) throw tooLarge(carrier);
  return deflateSync(bytes, { level: 9, mem: 8, dictionary });
}

/** The settings, with `guests` among them, all still to be checked. */
export function unpackFields(
  packed: Uint8Array,
  dictionary: Uint8Array,
  carrier: Carrier,
): Record<string, unknown> {
  try {
    const [json, ...fields] = split(inflate(packed, dictionary, carrier), carrier);
    const guests: (SourceFile & { files?: SourceFile[] })[] = [];
    for (let i = 0; i < fields.length; i += 2) {
      const [file, source, owner] = [fields[i], fields[i + 1], guests.at(-1)];
      if (owner && file.startsWith(DATA_FILE_MARK)) {
        (owner.files ??= []).push({ file: file.slice(DATA_FILE_MARK.length), source });
      } else guests.push({ file, source });
    }
    return { ...JSON.parse(json || "{}"), guests };
  } catch (error) {
    throw error instanceof ShareError
      ? error
      : damaged(carrier, t("its contents cannot be unpacked"));
  }
}

function inflate(packed: Uint8Array, dictionary: Uint8Array, carrier: Carrier): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate({ dictionary }, (chunk) => {
    size += chunk.length;
    if (size > MAX_PAYLOAD_BYTES) throw tooLarge(carrier);
    chunks.push(chunk);
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP_BYTES) {
    const end = start + INFLATE_STEP_BYTES;
    inflater.push(packed.subarray(start, end), end >= packed.length);
  }
  return concatenate(chunks);
}

function split(bytes: Uint8Array, carrier: Carrier): string[] {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const fields = [];
  for (let start = 0; start <= bytes.length;) {
    if (fields.length === MAX_FIELDS) throw tooManyGuests(carrier);
    const found = bytes.indexOf(SEPARATOR, start);
    const end = found < 0 ? bytes.length : found;
    fields.push(decoder.decode(bytes.subarray(start, end)));
    start = end + 1;
  }
  return fields;
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
