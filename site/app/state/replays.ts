/**
 * The best and the latest replay of each set of rules. They are in `localStorage`, whose writes are
 * done at once, so that closing the page on the game-over screen loses nothing.
 */
import * as v from "valibot";
import type { Replay } from "../../../core/replay/mod.ts";
import { checkReplay } from "../../formats/mod.ts";
import { type LocalStore, wrap } from "./storage/local.ts";

const REPLAYS = "replays/";
/** For all of them, in characters. Browsers allow about 5 million, which records and drafts share. */
export const REPLAY_ROOM = 2_000_000;
/** So that one run's two copies fit, with room to spare. */
const MAX_KEPT_LENGTH = 800_000;

export const SLOTS = ["best", "latest"] as const;
export type Slot = typeof SLOTS[number];

const KEPT = v.object({
  /** When it was played, in milliseconds since 1970. */
  at: v.number(),
  /** Ranks equal scores. */
  tiebreak: v.optional(v.number()),
  replay: v.custom<Replay>(isSound, "a whole replay"),
});

export type Kept = v.InferOutput<typeof KEPT>;
/** By `best/RULES` and `latest/RULES`. */
export type KeptReplays = Readonly<Record<string, Kept>>;

export const KEPT_REPLAYS = v.record(
  v.pipe(v.string(), v.regex(/^(best|latest)\//, 'one that starts "best/" or "latest/"')),
  KEPT,
);

export function readKept(store: LocalStore, key: string, slot: Slot): Replay | undefined {
  return read(store, `${slot}/${key}`)?.replay;
}

export function keepLatest(store: LocalStore, key: string, replay: Replay): void {
  keep(store, `latest/${key}`, { at: Date.now(), replay });
}

/** It reads afresh, since another tab may have played. */
export function keepIfBest(store: LocalStore, key: string, replay: Replay, tiebreak?: number) {
  keep(store, `best/${key}`, { at: Date.now(), tiebreak, replay });
}

export function clearKept(store: LocalStore, key: string): void {
  for (const slot of SLOTS) store.write(`${REPLAYS}${slot}/${key}`, undefined);
}

export function gatherReplays(store: LocalStore): KeptReplays {
  return Object.fromEntries(
    store.keys(REPLAYS).sort().flatMap((key) => {
      const place = key.slice(REPLAYS.length);
      const kept = read(store, place);
      return kept ? [[place, kept]] : [];
    }),
  );
}

/** What to write, by key: each that is better or later than this device's, while there is room. */
export function mergeReplays(store: LocalStore, incoming: KeptReplays = {}) {
  const writes = new Map<string, Kept>();
  let room = roomIn(store);
  let leftOut = 0;
  for (const [place, kept] of Object.entries(incoming).sort(byWorth)) {
    const held = read(store, place);
    if (held && !(isBest(place) ? beats(kept, held) : kept.at > held.at)) continue;
    const growth = lengthOf(kept) - store.size(REPLAYS + place);
    if (growth > room) leftOut++;
    else {
      room -= growth;
      writes.set(REPLAYS + place, kept);
    }
  }
  return { writes, leftOut };
}

function keep(store: LocalStore, place: string, kept: Kept): void {
  const held = isBest(place) && read(store, place);
  if (held && !beats(kept, held)) return;
  const length = lengthOf(kept);
  if (length > MAX_KEPT_LENGTH) {
    return store.warn("That replay is too long to keep here. Watch it and save its file instead.");
  }
  const isCramped = () => roomIn(store) + store.size(REPLAYS + place) < length;
  const others = isCramped() ? Object.entries(gatherReplays(store)).sort(byWorth) : [];
  for (const [other] of others.reverse()) {
    if (other !== place && isCramped()) store.write(REPLAYS + other, undefined);
  }
  store.write(REPLAYS + place, kept);
}

/** The last to be given up come first: a best, then the built-in rules on any day, then the newer. */
function byWorth([placeA, a]: [string, Kept], [placeB, b]: [string, Kept]): number {
  const lasts = ({ replay }: Kept) => !replay.guests.length && !replay.daily;
  return +isBest(placeB) - +isBest(placeA) || +lasts(b) - +lasts(a) || b.at - a.at;
}

function beats(a: Kept, b: Kept): boolean {
  return (a.replay.score - b.replay.score || (a.tiebreak ?? 0) - (b.tiebreak ?? 0)) > 0;
}

function isBest(place: string): boolean {
  return place.startsWith("best/");
}

function read(store: LocalStore, place: string): Kept | undefined {
  return store.read(REPLAYS + place, (value) => v.is(KEPT, value));
}

function roomIn(store: LocalStore): number {
  return store.keys(REPLAYS).reduce((room, key) => room - store.size(key), REPLAY_ROOM);
}

function lengthOf(kept: Kept): number {
  return wrap(kept).length;
}

function isSound(replay: unknown): boolean {
  try {
    return !!checkReplay(replay);
  } catch {
    return false;
  }
}
