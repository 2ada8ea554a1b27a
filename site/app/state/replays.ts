/**
 * The best and the latest replay of each set of rules. They are in `localStorage`, whose writes are
 * done at once, so that closing the page on the game-over screen loses nothing.
 */
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import type { Replay } from "../../../core/replay/mod.ts";
import { checkReplay } from "../../formats/mod.ts";
import {
  type BackedUpKind,
  type LocalStore,
  type Migration,
  serialize,
  type Values,
} from "./storage/mod.ts";

/** For all of them, in characters. Browsers allow about 5 million, which records and drafts share. */
export const REPLAY_ROOM = 2_000_000;
/** So that one run's two copies fit, with room to spare. */
const MAX_REPLAY_LENGTH = 800_000;
/** Its notice is about the last run, so it ends with the next. */
const TOO_LONG_CAUSE = "replay-too-long";

/** The two that each set of rules has. */
const SAVED_REPLAYS = ["best", "latest"] as const;

export const REPLAY_SCHEMA = v.custom<Replay>(isValid, "a whole replay");

const SAVED = v.object({
  /** When it was played, in milliseconds since 1970. */
  at: v.number(),
  /** Ranks equal scores. */
  tiebreak: v.optional(v.number()),
  replay: REPLAY_SCHEMA,
});

type Saved = v.InferOutput<typeof SAVED>;

/** An app that reads only version 1 would call a later replay damaged, and not ask for an update. */
export const TO_REPLAY_2: Migration = {
  up: (older) => older,
  down: (newer) =>
    v.is(v.object({ replay: v.object({ version: v.literal(1) }) }), newer) ? newer : undefined,
};

/** By `best/RULES` and `latest/RULES`. */
export const REPLAYS: BackedUpKind<Saved> = {
  key: "replays/",
  schema: SAVED,
  migrations: [TO_REPLAY_2],
  describe: (count) => t("{count, plural, one {# replay} other {# replays}}", { count }),
  merge: mergeReplays,
};

export function readSavedReplay(
  store: LocalStore,
  key: string,
  which: typeof SAVED_REPLAYS[number],
): Replay | undefined {
  return store.read(REPLAYS, `${which}/${key}`)?.replay;
}

export function keepLatest(store: LocalStore, key: string, replay: Replay): void {
  save(store, `latest/${key}`, { at: Date.now(), replay });
}

export function keepIfBest(store: LocalStore, key: string, replay: Replay, tiebreak?: number) {
  const saved = { at: Date.now(), tiebreak, replay };
  const best = store.read(REPLAYS, `best/${key}`);
  if (!best || beats(saved, best)) save(store, `best/${key}`, saved);
}

export function clearSavedReplays(store: LocalStore, key: string): void {
  for (const which of SAVED_REPLAYS) store.write(REPLAYS, undefined, `${which}/${key}`);
}

/** Removes others, if that is what it takes to make room. */
function save(store: LocalStore, id: string, saved: Saved): void {
  const length = lengthOf(saved);
  if (length > MAX_REPLAY_LENGTH) {
    const text = t("That replay is too long to keep here. Watch it and save its file instead.");
    return store.notices.show({ kind: "problem", cause: TOO_LONG_CAUSE, text });
  }
  store.notices.clear(TOO_LONG_CAUSE);
  let room = store.ids(REPLAYS).filter((other) => other !== id)
    .reduce((left, other) => left - store.size(REPLAYS, other), REPLAY_ROOM);
  const removable = room < length ? [...store.readAll(REPLAYS)].sort(byPriority).reverse() : [];
  for (const [other] of removable) {
    if (other === id || room >= length) continue;
    room += store.size(REPLAYS, other);
    store.write(REPLAYS, undefined, other);
  }
  store.write(REPLAYS, saved, id);
}

/** Takes each that is better or later than this device's, while there is room. */
function mergeReplays(ours: Values<Saved>, theirs: Values<Saved>) {
  const writes = new Map<string, Saved>();
  let room = [...ours.values()].reduce((left, saved) => left - lengthOf(saved), REPLAY_ROOM);
  let leftOut = 0;
  for (const [id, saved] of [...theirs].sort(byPriority)) {
    const own = ours.get(id);
    if (own && !(isBest(id) ? beats(saved, own) : saved.at > own.at)) continue;
    const growth = lengthOf(saved) - (own ? lengthOf(own) : 0);
    if (growth > room) leftOut++;
    else {
      room -= growth;
      writes.set(id, saved);
    }
  }
  return { writes, leftOut };
}

/** The last to be removed come first: a best, then the built-in rules on any day, then the newer. */
function byPriority([idA, a]: [string, Saved], [idB, b]: [string, Saved]): number {
  const lasts = ({ replay }: Saved) => !replay.guests.length && !replay.daily;
  return +isBest(idB) - +isBest(idA) || +lasts(b) - +lasts(a) || b.at - a.at;
}

function beats(a: Saved, b: Saved): boolean {
  return (a.replay.score - b.replay.score || (a.tiebreak ?? 0) - (b.tiebreak ?? 0)) > 0;
}

function isBest(id: string): boolean {
  return id.startsWith("best/");
}

function lengthOf(saved: Saved): number {
  return serialize(REPLAYS, saved).length;
}

function isValid(replay: unknown): boolean {
  try {
    return !!checkReplay(replay);
  } catch {
    return false;
  }
}
