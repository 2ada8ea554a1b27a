/**
 * A WebAssembly module as it is shipped. gzip sees only 32 KB back, so functions that are alike are
 * put side by side, and then the code is dealt into lanes. Both steps are undone before compiling.
 *
 * The file holds the number of functions, the true index of each, and then the lanes.
 */
import { mergeLanes, splitLanes } from "./lanes.ts";

/** The magic number and the version. */
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;
const INDEX_BYTES = 2;

/** `arrange` gives the indices of the functions, in the order in which to ship them. */
export function packWasm(
  wasm: Uint8Array,
  arrange: (functions: readonly Uint8Array[]) => number[],
): Uint8Array<ArrayBuffer> {
  const code = findCode(wasm);
  const order = arrange(code.functions);
  const lanes = splitLanes(reorder(wasm, code, order), code.end);
  const file = new Uint8Array((1 + order.length) * INDEX_BYTES + lanes.length);
  const table = new DataView(file.buffer);
  [order.length, ...order].forEach((value, row) => table.setUint16(row * INDEX_BYTES, value));
  file.set(lanes, file.length - lanes.length);
  return file;
}

export function unpackWasm(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const table = new DataView(file.buffer, file.byteOffset);
  const count = table.getUint16(0);
  const order = Array<number>(count);
  for (let place = 0; place < count; place++) {
    order[table.getUint16((1 + place) * INDEX_BYTES)] = place;
  }
  const wasm = mergeLanes(file.subarray((1 + count) * INDEX_BYTES));
  return reorder(wasm, findCode(wasm), order);
}

interface Code {
  readonly start: number;
  readonly end: number;
  readonly functions: readonly Uint8Array[];
}

function reorder(wasm: Uint8Array, { start, functions }: Code, order: readonly number[]) {
  const copy = new Uint8Array(wasm);
  let at = start;
  for (const index of order) {
    copy.set(functions[index], at);
    at += functions[index].length;
  }
  return copy;
}

/** A section is its kind, its size and its contents. Code is a count, and each function by size. */
function findCode(wasm: Uint8Array): Code {
  let at = PREAMBLE_BYTES;

  function leb128(): number {
    const byte = wasm[at++];
    return byte & 0x80 ? (byte & 0x7f) + (leb128() << 7) : byte;
  }

  function sized(): Uint8Array {
    const from = at;
    const size = leb128();
    return wasm.subarray(from, at += size);
  }

  while (at < wasm.length && wasm[at++] !== CODE_SECTION) sized();
  const [_size, length] = [leb128(), leb128()];
  const start = at;
  const functions = Array.from({ length }, sized);
  return { start, end: at, functions };
}
