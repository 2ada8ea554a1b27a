/**
 * A replay as compressed bytes. All but its timing is packed as a payload is, with only the names of
 * each player's actions for `inputs`. Before that comes its size, and after it the timing.
 */
import * as v from "valibot";
import { MAX_ACTIONS, MAX_PLAYERS } from "../../../core/kernel/mod.ts";
import type { PointerMove, Replay, Track } from "../../../core/replay/mod.ts";
import phrases from "./dictionary-1.json" with { type: "json" };
import { t } from "../../languages/mod.ts";
import { concatenate, packFields, unpackFields } from "./encoding.ts";
import { damaged } from "./error.ts";
import { MAX_INPUT_CHANGES } from "./limits.ts";
import { createNumberReader, createNumberWriter } from "./range-coder.ts";
import { checkReplay, tooBusy } from "./replay-check.ts";
import usualSetups from "./replay-dictionary-1.json" with { type: "json" };
import { withVersionNeeded } from "./replay-version.ts";

/** Frozen, as a payload's is. A default that has changed since costs a few bytes, and no more. */
const dictionary = new TextEncoder().encode(
  [...phrases, ...usualSetups.map((setup) => JSON.stringify(setup))].join("\n"),
);
const SIZE_BYTES = 3;
const ActionNames = v.pipe(
  v.array(v.pipe(v.array(v.string()), v.maxLength(MAX_ACTIONS))),
  v.maxLength(MAX_PLAYERS),
);

export function packReplay(replay: Replay): Uint8Array {
  const { guests, inputs, ...settings } = withVersionNeeded(checkReplay(replay));
  const names = inputs.map(({ actions }) => Object.keys(actions));
  const head = packFields({ ...settings, inputs: names }, guests, dictionary, "replay");
  const size = Uint8Array.of(head.length >> 16, head.length >> 8, head.length);
  return concatenate([size, head, writeTiming(inputs)]);
}

export function unpackReplay(packed: Uint8Array): Replay {
  const end = SIZE_BYTES + (packed[0] << 16 | packed[1] << 8 | packed[2]);
  const head = unpackFields(packed.subarray(SIZE_BYTES, end), dictionary, "link");
  const outline = checkReplay({ ...head, inputs: [] });
  if (!v.is(ActionNames, head.inputs)) throw damaged("link", t("its inputs cannot be unpacked"));
  return checkReplay({ ...outline, inputs: readTiming(packed.subarray(end), head.inputs) });
}

/** A press or a release. `action` is its place among the player's. */
interface Edge {
  readonly tick: number;
  readonly action: number;
  readonly release: boolean;
}

const NO_EDGE: Edge = { tick: 0, action: 0, release: true };

/** A player does one thing after another, so one timeline costs less than one for each action. */
function edgesInOrder(actions: Track["actions"]): Edge[] {
  return Object.values(actions)
    .flatMap((ticks, action) => ticks.map((tick, at) => ({ tick, action, release: at % 2 === 1 })))
    .sort((a, b) => a.tick - b.tick);
}

/** After a press nearly always comes its own release, which the coder learns to get for nothing. */
function whatFollows({ action, release }: Edge): string {
  return release ? "action" : `action after ${action}`;
}

/** Each tick is written as the wait since the last, and each place as the step from the last. */
function writeTiming(tracks: readonly Track[]): Uint8Array {
  const { write, finish } = createNumberWriter();
  for (const { actions, pointer } of tracks) {
    const edges = edgesInOrder(actions);
    write("count", edges.length);
    let last = NO_EDGE;
    for (const edge of edges) {
      write(whatFollows(last), edge.action);
      write(edge.release ? "hold" : "gap", edge.tick - last.tick);
      last = edge;
    }
    write("count", pointer.length);
    let [lastTick, lastX, lastY] = [0, 0, 0];
    for (const [tick, x, y] of pointer) {
      write("wait", tick - lastTick - 1);
      lastTick = tick;
      write("down", x === undefined ? 0 : 1);
      if (x === undefined || y === undefined) continue;
      write("x", zigzag(x - lastX));
      write("y", zigzag(y - lastY));
      [lastX, lastY] = [x, y];
    }
  }
  return finish();
}

function readTiming(bytes: Uint8Array, names: string[][]): Track[] {
  const read = createNumberReader(bytes);
  let changes = 0;
  function readCount(): number {
    const count = read("count");
    if ((changes += count) > MAX_INPUT_CHANGES) throw tooBusy();
    return count;
  }

  function readActions(used: string[]): Track["actions"] {
    const lists = used.map((): number[] => []);
    let last = NO_EDGE;
    for (let left = readCount(); left > 0; left--) {
      const action = read(whatFollows(last));
      if (action >= lists.length) throw damaged("link", t("its inputs cannot be unpacked"));
      const release = lists[action].length % 2 === 1;
      last = { tick: last.tick + read(release ? "hold" : "gap"), action, release };
      lists[action].push(last.tick);
    }
    return Object.fromEntries(used.map((name, action) => [name, lists[action]]));
  }

  function readPointer(): PointerMove[] {
    let [tick, x, y] = [0, 0, 0];
    return Array.from({ length: readCount() }, () => {
      tick += read("wait") + 1;
      return read("down") ? [tick, x += unzigzag(read("x")), y += unzigzag(read("y"))] : [tick];
    });
  }

  return names.map((used) => ({ actions: readActions(used), pointer: readPointer() }));
}

/** 0, -1, 1, -2, 2 as 0, 1, 2, 3, 4. */
function zigzag(step: number): number {
  return step < 0 ? -2 * step - 1 : 2 * step;
}

function unzigzag(coded: number): number {
  return coded % 2 ? -(coded + 1) / 2 : coded / 2;
}
