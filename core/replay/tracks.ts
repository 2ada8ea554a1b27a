/** Inputs by the names of their actions, which outlast the bits that one run gives them. */
import {
  type Input,
  type InputChange,
  MAX_PLAYERS,
  NO_INPUT,
  PLAYER_SLOTS,
  POINTING,
  sameInput,
} from "../kernel/input.ts";

/** From this tick on the pointer was down at this place or, with no place, up. */
export type PointerMove = readonly [tick: number, x: number, y: number] | readonly [tick: number];

/** All that one player did. */
export interface Track {
  /** For each action that was used, the ticks at which it went down, up, down and so on. */
  readonly actions: Readonly<Record<string, readonly number[]>>;
  readonly pointer: readonly PointerMove[];
}

/** The changes in a list of inputs whose first is for tick 1, such as a sandboxed run's `played`. */
export function changesIn(played: readonly Input[]): InputChange[] {
  const changes = [];
  for (const [index, input] of played.entries()) {
    if (!sameInput(input, played[index - 1] ?? NO_INPUT)) changes.push({ tick: index + 1, input });
  }
  return changes;
}

/** `actions` are the run's, in the order of their bits. */
export function tracksOf(recording: readonly InputChange[], actions: readonly string[]): Track[] {
  const tracks = Array.from({ length: MAX_PLAYERS }, (_, player): Track => {
    const slot = player * PLAYER_SLOTS;
    const edges = actions.map((name, bit) => [name, edgesOf(recording, slot, 1 << bit)] as const);
    return {
      actions: Object.fromEntries(edges.filter(([, ticks]) => ticks.length)),
      pointer: movesOf(recording, slot),
    };
  });
  const last = tracks.findLastIndex((it) => it.pointer.length || Object.keys(it.actions).length);
  return tracks.slice(0, last + 1);
}

function edgesOf(recording: readonly InputChange[], slot: number, mask: number): number[] {
  const ticks = [];
  for (const { tick, input } of recording) {
    const wasDown: boolean = ticks.length % 2 === 1;
    if (!!(input[slot] & mask) !== wasDown) ticks.push(tick);
  }
  return ticks;
}

function movesOf(recording: readonly InputChange[], slot: number): PointerMove[] {
  const moves: PointerMove[] = [];
  for (const { tick, input } of recording) {
    const [held, x = 0, y = 0] = input.slice(slot);
    const move: PointerMove = held & POINTING ? [tick, x, y] : [tick];
    const last = moves.at(-1);
    if (move[1] !== last?.[1] || move[2] !== last?.[2]) moves.push(move);
  }
  return moves;
}

/** The reverse of {@link tracksOf}, for a run whose `actions` include each that the tracks use. */
export function mergeTracks(tracks: readonly Track[], actions: readonly string[]): InputChange[] {
  const now = new Array<number>(tracks.length * PLAYER_SLOTS).fill(0);
  const edits: { tick: number; apply(): void }[] = [];
  for (const [player, track] of tracks.entries()) {
    const slot = player * PLAYER_SLOTS;
    for (const [name, ticks] of Object.entries(track.actions)) {
      const mask = 1 << actions.indexOf(name);
      const apply = () => now[slot] ^= mask;
      for (const tick of ticks) edits.push({ tick, apply });
    }
    for (const [tick, x, y] of track.pointer) {
      const apply = () => {
        now[slot] = x === undefined ? now[slot] & ~POINTING : now[slot] | POINTING;
        now[slot + 1] = x ?? 0;
        now[slot + 2] = y ?? 0;
      };
      edits.push({ tick, apply });
    }
  }

  const changes = [];
  for (const [index, { tick, apply }] of edits.sort((a, b) => a.tick - b.tick).entries()) {
    apply();
    if (edits[index + 1]?.tick !== tick) changes.push({ tick, input: [...now] });
  }
  return changes;
}
