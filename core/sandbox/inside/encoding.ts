/** Base64 and UTF-8 as browsers have them, which QuickJS lacks. */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE64 = /^[A-Za-z\d+/]*$/;
/**
 * One character outside ASCII, among bytes that are written as text. Each byte after the first is
 * optional, so a character that is cut short is one match too.
 */
const SEQUENCE = new RegExp(
  [
    "[\xc2-\xdf][\x80-\xbf]",
    "(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]?",
    "(?:\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3][\x80-\xbf])[\x80-\xbf]{0,2}",
    "[\x80-\xff]",
  ].join("|"),
  "g",
);

export function btoa(data: unknown): string {
  const text = String(data);
  if (/[\u0100-\uffff]/.test(text)) {
    refuse("btoa takes only Latin-1 text. Pass other text through encodeURIComponent first.");
  }
  return text.replace(/.{1,3}/gs, (bytes) => {
    const bits = bytes.charCodeAt(0) << 16 | bytes.charCodeAt(1) << 8 | bytes.charCodeAt(2);
    const digits = [18, 12, 6, 0].map((shift) => DIGITS[bits >> shift & 63]);
    return digits.slice(0, bytes.length + 1).join("").padEnd(4, "=");
  });
}

export function atob(data: unknown): string {
  const padded = String(data).replace(/[\t\n\f\r ]/g, "");
  const text = padded.length % 4 ? padded : padded.replace(/==?$/, "");
  if (text.length % 4 === 1 || !BASE64.test(text)) {
    refuse("atob was given text that is not base64.");
  }
  return text.replace(/.{1,4}/g, (digits) => {
    const bits = [...digits.padEnd(4, "A")].reduce(
      (sum, each) => sum << 6 | DIGITS.indexOf(each),
      0,
    );
    return String.fromCharCode(bits >> 16, bits >> 8 & 255, bits & 255).slice(0, digits.length - 1);
  });
}

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text: unknown = ""): Uint8Array {
    const bytes = unescape(encodeURIComponent(String(text).toWellFormed()));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }
}

export class TextDecoder {
  readonly encoding = "utf-8";
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;

  constructor(label = "utf-8", { fatal = false, ignoreBOM = false } = {}) {
    if (!/^utf-?8$/i.test(label)) throw new RangeError("TextDecoder reads only UTF-8 in a plugin.");
    this.fatal = fatal;
    this.ignoreBOM = ignoreBOM;
  }

  decode(
    data: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0),
    { stream = false } = {},
  ): string {
    if (stream) throw new TypeError("TextDecoder cannot stream in a plugin. Join the bytes first.");
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
    const written = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    const text = written.replace(SEQUENCE, (sequence) => {
      try {
        return decodeURIComponent(escape(sequence));
      } catch {
        if (this.fatal) throw new TypeError("TextDecoder was given bytes that are not UTF-8.");
        return "\ufffd";
      }
    });
    return this.ignoreBOM ? text : text.replace(/^\ufeff/, "");
  }
}

function refuse(message: string): never {
  throw Object.assign(new Error(message), { name: "InvalidCharacterError" });
}
