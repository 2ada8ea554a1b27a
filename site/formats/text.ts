/** Decodes a text file from any editor. */
import { COLOUR_CODE } from "../../core/mistakes/mod.ts";

/** Control characters that no editor leaves in text. */
const CONTROL = /(?![\t\n\f])\p{Cc}/gu;
/** Random bytes have over twice this share of them. */
const MAX_CONTROL_SHARE = 0.05;
/** CRLF, CR alone, and the CR CR LF that converting a file twice leaves. */
const LINE_END = /\r{1,2}\n|\r/g;
/** Old Windows tools end a file with Ctrl-Z. */
const END_OF_FILE = "\x1a";

/**
 * Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. Each line of
 * the result ends in `\n` alone. Gives undefined if the bytes are not text.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeLines(bytes);
  return text === undefined || text.search(CONTROL) >= 0 ? undefined : text;
}

/**
 * As {@link decodeText}, but it keeps a terminal's colour codes and a few other control characters.
 * In a string they are the author's, and elsewhere the sandbox names their line.
 */
export function decodeSource(bytes: Uint8Array): string | undefined {
  const text = decodeLines(bytes);
  const plain = text?.replace(new RegExp(COLOUR_CODE, "g"), "") ?? "";
  const controls = plain.length - plain.replace(CONTROL, "").length;
  return controls > plain.length * MAX_CONTROL_SHARE ? undefined : text;
}

function decodeLines(bytes: Uint8Array): string | undefined {
  const text = decode(bytes)?.replace(LINE_END, "\n");
  return text?.endsWith(END_OF_FILE) ? text.slice(0, -1) : text;
}

function decode(bytes: Uint8Array): string | undefined {
  for (const encoding of likelyEncodings(bytes)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // The bytes are not valid in this encoding, so try the next.
    }
  }
}

/** UTF-16 with no mark is known by the zero half of its first character. */
function likelyEncodings([first, second]: Uint8Array): string[] {
  if ((first === 0xff && second === 0xfe) || second === 0) return ["utf-16le"];
  if ((first === 0xfe && second === 0xff) || first === 0) return ["utf-16be"];
  return ["utf-8", "windows-1252"];
}
