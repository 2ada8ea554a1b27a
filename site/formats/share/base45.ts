/** Pairs of bytes as the 45 characters that a QR code holds most densely, as in RFC 9285. */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";
const BASE = DIGITS.length;
const PLACES = [1, BASE, BASE * BASE];

/** Takes an even number of bytes. */
export function writeBase45(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 2) {
    const pair = bytes[at] << 8 | bytes[at + 1];
    for (const place of PLACES) text += DIGITS[Math.floor(pair / place) % BASE];
  }
  return text;
}

/** Gives undefined for a text that `writeBase45` could not have written. */
export function readBase45(text: string): Uint8Array | undefined {
  if (text.length % PLACES.length) return undefined;
  const pairs = new DataView(new ArrayBuffer(text.length / PLACES.length * 2));
  for (let at = 0; at < pairs.byteLength / 2; at++) {
    const digits = PLACES.map((_, place) => DIGITS.indexOf(text[at * PLACES.length + place]));
    const pair = digits.reduce((sum, digit, place) => sum + digit * PLACES[place], 0);
    if (digits.includes(-1) || pair > 0xffff) return undefined;
    pairs.setUint16(at * 2, pair);
  }
  return new Uint8Array(pairs.buffer);
}
