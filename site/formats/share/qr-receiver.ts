/** Puts an animated QR code's frames together, in whatever order they come, by Gaussian elimination. */
import { t } from "../../languages/mod.ts";
import { concatenate } from "./encoding.ts";
import { damaged } from "./error.ts";
import { crc32 } from "./fragment.ts";
import { linkOfMessage, type QrFrame, readQrFrame, xorInto } from "./qr-frames.ts";

/** A glimpse of someone else's screen costs nothing. Past this, the one seen longest ago is dropped. */
const MAX_TRANSFERS = 4;

export interface QrProgress {
  /** In frames that brought something new. */
  readonly received: number;
  readonly needed: number;
  /** Once all is there. */
  readonly link?: string;
}

/** The XOR of the blocks in `mask`. */
interface Row {
  mask: bigint;
  readonly block: Uint8Array;
}

/**
 * Gives a function that takes a frame's text, and says how far that frame's transfer is. It gives
 * undefined for a misread frame, and throws a `ShareError` for a transfer that cannot be opened.
 */
export function createQrReceiver(): (text: string) => QrProgress | undefined {
  /** Each row is under the bit of one block, which no other row has in its mask. */
  const transfers = new Map<string, Map<bigint, Row>>();
  return (text) => {
    const frame = readQrFrame(text);
    if (!frame) return undefined;
    const key = `${frame.checksum} ${frame.length}`;
    const rows = transfers.get(key) ?? new Map<bigint, Row>();
    transfers.delete(key);
    addRow(rows, { mask: frame.mask, block: frame.block });
    const progress = { received: rows.size, needed: frame.blockCount };
    if (rows.size === frame.blockCount) return { ...progress, link: linkOf(rows, frame) };

    transfers.set(key, rows);
    const [oldest] = transfers.keys();
    if (transfers.size > MAX_TRANSFERS) transfers.delete(oldest);
    return progress;
  };
}

function addRow(rows: Map<bigint, Row>, row: Row): void {
  for (const [bit, known] of rows) if (row.mask & bit) subtract(row, known);
  if (!row.mask) return;
  const lowestBit = row.mask & -row.mask;
  for (const known of rows.values()) if (known.mask & lowestBit) subtract(known, row);
  rows.set(lowestBit, row);
}

function subtract(row: Row, { mask, block }: Row): void {
  row.mask ^= mask;
  xorInto(row.block, block);
}

function linkOf(rows: ReadonlyMap<bigint, Row>, { checksum, length }: QrFrame): string {
  const blocks = [...rows].sort(([a], [b]) => a < b ? -1 : 1).map(([, { block }]) => block);
  const message = concatenate(blocks).subarray(0, length);
  if (crc32(message) !== checksum) throw damaged("link", t("it was cut or altered on its way"));
  return linkOfMessage(message);
}
