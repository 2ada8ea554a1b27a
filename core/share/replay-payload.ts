/**
 * A replay as compressed bytes. All but its timing is packed as a parcel is, with only the names of
 * each player's actions for `inputs`. Before that comes its size, and after it the timing.
 */
import * as v from "valibot";
import { MAX_ACTIONS, MAX_PLAYERS } from "../kernel/input.ts";
import type { Replay } from "../replay/replay.ts";
import type { PointerMove, Track } from "../replay/tracks.ts";
import phrases from "./dictionary-1.json" with { type: "json" };
import { damaged } from "./error.ts";
import { MAX_INPUT_CHANGES } from "./limits.ts";
import { concatenate, packFields, unpackFields } from "./payload.ts";
import { createNumberReader, createNumberWriter } from "./range-coder.ts";
import { checkReplay, tooBusy } from "./replay-check.ts";
import usualSetups from "./replay-dictionary-1.json" with { type: "json" };

/** Frozen, as a parcel's is. A default that has changed since costs a few bytes, and no more. */
const dictionary = new TextEncoder().encode(
  [...phrases, ...usualSetups.map((setup) => JSON.stringify(setup))].join("\n"),
);
const SIZE_BYTES = 3;
const ActionNames = v.pipe(
  v.array(v.pipe(v.array(v.string()), v.maxLength(MAX_ACTIONS))),
  v.maxLength(MAX_PLAYERS),
);

export function packReplay(replay: Replay): Uint8Array {
  const { guests, inputs, ...settings } = checkReplay(replay);
  const names = inputs.map(({ actions }) => Object.keys(actions));
  const head = packFields({ ...settings, inputs: names }, guests, dictionary, "replay");
  const size = Uint8Array.of(head.length >> 16, head.length >> 8, head.length);
  return concatenate([size, head, writeTiming(inputs)]);
}

export function unpackReplay(packed: Uint8Array): Replay {
  const end = SIZE_BYTES + (packed[0] << 16 | packed[1] << 8 | packed[2]);
  const head = unpackFields(packed.subarray(SIZE_BYTES, end), dictionary, "link");
  const outline = checkReplay({ ...head, inputs: [] });
  if (!v.is(ActionNames, head.inputs)) throw damaged("link", "its inputs cannot be unpacked");
  return checkReplay({ ...outline, inputs: readTiming(packed.subarray(end), head.inputs) });
}

/** Each tick is written as the wait since the last, and each place as the step from the last. */
function writeTiming(tracks: readonly Track[]): Uint8Array {
  const { write, finish } = createNumberWriter();
  for (const { actions, pointer } of tracks) {
    for (const ticks of Object.values(actions)) {
      write("count", ticks.length);
      ticks.forEach((tick, at) => write(at % 2 ? "hold" : "gap", tick - (ticks[at - 1] ?? 0) - 1));
    }
    write("count", pointer.length);
    let [lastTick, lastX, lastY] = [0, 0, 0];
    for (const [tick, x, y] of pointer) {
      write("wait", tick - lastTick - 1);
      lastTick = tick;
      write("down", x === undefined ? 0 : 1);
      if (x === undefined || y === undefined) continue;
      write("x", fold(x - lastX));
      write("y", fold(y - lastY));
      [lastX, lastY] = [x, y];
    }
  }
  return finish();
}

function readTiming(bytes: Uint8Array, names: string[][]): Track[] {
  const read = createNumberReader(bytes);
  let changes = 0;
  function readList<Item>(readItem: (tickAfter: (kind: string) => number, at: number) => Item) {
    const length = read("count");
    if ((changes += length) > MAX_INPUT_CHANGES) throw tooBusy();
    let tick = 0;
    const tickAfter = (kind: string) => tick += read(kind) + 1;
    return Array.from({ length }, (_, at) => readItem(tickAfter, at));
  }

  return names.map((used) => {
    const readEdges = () => readList((tickAfter, at) => tickAfter(at % 2 ? "hold" : "gap"));
    const actions = Object.fromEntries(used.map((name) => [name, readEdges()]));
    let [x, y] = [0, 0];
    const pointer = readList((tickAfter): PointerMove => {
      const tick = tickAfter("wait");
      return read("down") ? [tick, x += unfold(read("x")), y += unfold(read("y"))] : [tick];
    });
    return { actions, pointer };
  });
}

/** 0, -1, 1, -2, 2 as 0, 1, 2, 3, 4. */
function fold(step: number): number {
  return step < 0 ? -2 * step - 1 : 2 * step;
}

function unfold(folded: number): number {
  return folded % 2 ? -(folded + 1) / 2 : folded / 2;
}
