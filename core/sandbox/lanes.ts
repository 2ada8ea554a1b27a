/**
 * WebAssembly, reordered so that it compresses better.
 *
 * Code interleaves opcodes with operands that have nothing in common. Dealt into a lane for each
 * kind, like bytes lie together. Both directions pick a byte's lane from the bytes before it and
 * from nothing else, so any input comes back unchanged, whether it is code or not.
 */

const [MAIN, DEPTHS, LOCALS, CONSTANTS, TAIL] = [0, 1, 2, 3, 4];
const LANES = TAIL + 1;

/** The lane of each operand, by opcode. It need only be right for the common ones. */
const OPERANDS = Array.from({ length: 256 }, (_, opcode) => {
  if (opcode === 0x0c || opcode === 0x0d) return [DEPTHS]; // br, br_if
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCALS]; // local.get, set and tee
  if (opcode >= 0x28 && opcode <= 0x3e) return [MAIN, MAIN]; // loads and stores
  if (opcode === 0x10 || opcode === 0x42) return [MAIN]; // call, i64.const
  return opcode === 0x41 ? [CONSTANTS] : []; // i32.const
});

/** An operand is in LEB128, where this bit says that another byte follows. */
const MORE = 0x80;
/** The file starts with each lane's offset in it. */
const OFFSET_BYTES = 4;
const HEADER_BYTES = LANES * OFFSET_BYTES;

/** Names each byte's lane to `move`, which gives the byte. */
function walk(length: number, move: (at: number, lane: number) => number): void {
  for (let at = 0; at < length;) {
    const lanes = OPERANDS[move(at++, MAIN)];
    for (let operand = 0; operand < lanes.length && at < length;) {
      if (move(at++, lanes[operand]) < MORE) operand++;
    }
  }
}

/** What follows `codeEnd` is data, and stays in its order. */
export function splitLanes(wasm: Uint8Array, codeEnd: number): Uint8Array<ArrayBuffer> {
  const dealt = Array.from({ length: TAIL }, (): number[] => []);
  walk(codeEnd, (at, lane) => {
    dealt[lane].push(wasm[at]);
    return wasm[at];
  });
  const file = new Uint8Array(HEADER_BYTES + wasm.length);
  let offset = HEADER_BYTES;
  for (const [lane, bytes] of [...dealt, wasm.subarray(codeEnd)].entries()) {
    new DataView(file.buffer).setUint32(lane * OFFSET_BYTES, offset);
    file.set(bytes, offset);
    offset += bytes.length;
  }
  return file;
}

export function mergeLanes(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(file.buffer, file.byteOffset, HEADER_BYTES);
  const cursors = new Int32Array(LANES).map((_, lane) => header.getUint32(lane * OFFSET_BYTES));
  const codeEnd = cursors[TAIL] - HEADER_BYTES;
  const wasm = new Uint8Array(file.length - HEADER_BYTES);
  walk(codeEnd, (at, lane) => wasm[at] = file[cursors[lane]++]);
  wasm.set(file.subarray(cursors[TAIL]), codeEnd);
  return wasm;
}
