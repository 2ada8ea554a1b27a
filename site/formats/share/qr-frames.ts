/**
 * The frames of an animated QR code. A link's contents are cut into blocks. The first frames each
 * hold one block, and as many more each hold the XOR of several, so that nearly any of those makes
 * up for any frame that the camera missed. `site/docs/formats.md` has the layout.
 */
import { t } from "../../languages/mod.ts";
import { readBase45, writeBase45 } from "./base45.ts";
import { concatenate } from "./encoding.ts";
import { ShareError, tooNew } from "./error.ts";
import { crc32, decodeFragment, encodeFragment, PREFIX, REPLAY_PREFIX } from "./fragment.ts";
import { MAX_ANIMATED_QR_BYTES } from "./limits.ts";

const VERSION = 1;
const START = /^DINOQR(\d+):/;
/** Frozen. It fills a code of version 12, which is 65 modules wide. */
const MAX_BLOCK_BYTES = 336;
/** Where each number starts. The frame's own checksum covers all that follows it. */
const AT = { frameChecksum: 0, checksum: 4, length: 8, index: 10, block: 12 };
/** A message is a place in this list, the link's version, and then the link's packed bytes. */
const PREFIXES = [PREFIX, REPLAY_PREFIX];
const MESSAGE_HEAD_BYTES = 2;

export interface QrFrame {
  /** Of the whole message. The two tell one transfer from another. */
  readonly checksum: number;
  readonly length: number;
  readonly blockCount: number;
  /** A bit for each block that went into `block`. */
  readonly mask: bigint;
  readonly block: Uint8Array;
}

/** The text of each frame, for a link that this app made. Throws a `ShareError` past the limit. */
export function makeQrFrames(link: string): string[] {
  const message = messageOf(link);
  const { blockCount, blockBytes } = layoutOf(message.length);
  const checksum = crc32(message);
  return Array.from({ length: 2 * blockCount }, (_, index) => {
    const bytes = new Uint8Array(AT.block + blockBytes);
    const mask = maskOf(index, blockCount);
    for (let each = 0; each < blockCount; each++) {
      const block = message.subarray(each * blockBytes, (each + 1) * blockBytes);
      if (mask >> BigInt(each) & 1n) xorInto(bytes.subarray(AT.block), block);
    }
    const view = new DataView(bytes.buffer);
    view.setUint32(AT.checksum, checksum);
    view.setUint16(AT.length, message.length);
    view.setUint16(AT.index, index);
    view.setUint32(AT.frameChecksum, crc32(bytes.subarray(AT.checksum)));
    return `DINOQR${VERSION}:${writeBase45(bytes)}`;
  });
}

/** Whether the text is meant as a frame, of any version. */
export function isQrFrame(text: string): boolean {
  return START.test(text);
}

/** Gives undefined for a frame that was misread. Throws a `ShareError` for a later version's. */
export function readQrFrame(text: string): QrFrame | undefined {
  const [start, version] = START.exec(text) ?? [];
  if (Number(version) > VERSION) throw tooNew("link");
  const bytes = start && Number(version) === VERSION && readBase45(text.slice(start.length));
  if (!bytes || bytes.length <= AT.block) return undefined;
  const view = new DataView(bytes.buffer);
  if (view.getUint32(AT.frameChecksum) !== crc32(bytes.subarray(AT.checksum))) return undefined;

  const [length, index] = [view.getUint16(AT.length), view.getUint16(AT.index)];
  const { blockCount, blockBytes } = layoutOf(length);
  const block = bytes.subarray(AT.block);
  const fits = length > MESSAGE_HEAD_BYTES && length <= MESSAGE_HEAD_BYTES + MAX_ANIMATED_QR_BYTES;
  if (!fits || block.length !== blockBytes) return undefined;
  const mask = maskOf(index, blockCount);
  return { checksum: view.getUint32(AT.checksum), length, blockCount, mask, block };
}

function messageOf(link: string): Uint8Array {
  const fragment = link.slice(link.indexOf("#") + 1).replaceAll("-", "");
  const prefix = fragment.startsWith(REPLAY_PREFIX) ? REPLAY_PREFIX : PREFIX;
  const packed = decodeFragment(prefix, fragment, "link");
  if (packed.length > MAX_ANIMATED_QR_BYTES) {
    const sizes = { size: Math.ceil(packed.length / 1000), limit: MAX_ANIMATED_QR_BYTES / 1000 };
    throw new ShareError(
      "too-large",
      t("At {size} KB, this is too large for a QR code: the limit is {limit} KB.", sizes),
    );
  }
  const head = Uint8Array.of(PREFIXES.indexOf(prefix), Number(fragment[prefix.length]));
  return concatenate([head, packed]);
}

/** A link with no address. It is still to be read, like any other. */
export function linkOfMessage(message: Uint8Array): string {
  const [kind, version] = message;
  if (kind >= PREFIXES.length || version > 9) throw tooNew("link");
  return `#${encodeFragment(PREFIXES[kind], version, message.subarray(MESSAGE_HEAD_BYTES))}`;
}

/** The blocks are of one size, which is even. Zeros fill the last. */
function layoutOf(length: number): { blockCount: number; blockBytes: number } {
  const blockCount = Math.ceil(length / MAX_BLOCK_BYTES);
  return { blockCount, blockBytes: 2 * Math.ceil(length / blockCount / 2) };
}

/** Frozen. Past the plain frames, it has the block whose turn it is, and half of the others. */
function maskOf(index: number, blockCount: number): bigint {
  let mask = 1n << BigInt(index % blockCount);
  for (let block = 0; index >= blockCount && block < blockCount; block++) {
    // MurmurHash3's finaliser. A linear generator would give frames that add up to one another.
    let hash = index << 16 | block;
    hash = Math.imul(hash ^ hash >>> 16, 0x85ebca6b);
    hash = Math.imul(hash ^ hash >>> 13, 0xc2b2ae35);
    if (hash < 0) mask |= 1n << BigInt(block);
  }
  return mask;
}

export function xorInto(target: Uint8Array, bytes: Uint8Array): void {
  bytes.forEach((byte, at) => target[at] ^= byte);
}
