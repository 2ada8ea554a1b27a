/**
 * Bytes as letters and digits, which no chat app treats as markup. Working in blocks keeps the time
 * linear, and costs next to nothing: 43 digits hold 256.03 bits.
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const BLOCK_BYTES = 32;
/** How many digits a block takes, by its number of bytes. */
const WIDTHS = [0];
for (let bytes = 1n; bytes <= BLOCK_BYTES; bytes++) {
  let width = 0n;
  while (BASE ** width < 256n ** bytes) width++;
  WIDTHS.push(Number(width));
}

export function writeNumber(value: bigint, width: number): string {
  let digits = "";
  for (; digits.length < width; value /= BASE) digits = DIGITS[Number(value % BASE)] + digits;
  return digits;
}

export function readNumber(digits: string): bigint {
  let value = 0n;
  for (const digit of digits) value = value * BASE + BigInt(DIGITS.indexOf(digit));
  return value;
}

export function writeBytes(bytes: Uint8Array): string {
  const blocks = [];
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const block = bytes.subarray(start, start + BLOCK_BYTES);
    const value = block.reduce((value, byte) => value << 8n | BigInt(byte), 0n);
    blocks.push(writeNumber(value, WIDTHS[block.length]));
  }
  return blocks.join("");
}

/** Gives undefined for letters and digits that `writeBytes` could not have written. */
export function readBytes(digits: string): Uint8Array | undefined {
  const bytes = new Uint8Array(digits.length);
  let end = 0;
  for (let start = 0; start < digits.length; start += WIDTHS[BLOCK_BYTES]) {
    const block = digits.slice(start, start + WIDTHS[BLOCK_BYTES]);
    const size = WIDTHS.indexOf(block.length);
    if (size < 0) return undefined;
    let value = readNumber(block);
    for (let i = size - 1; i >= 0; i--, value >>= 8n) bytes[end + i] = Number(value & 0xffn);
    if (value > 0n) return undefined;
    end += size;
  }
  return bytes.subarray(0, end);
}
