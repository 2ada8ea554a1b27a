/** The check that a replay passes on its way in, from a file, a link or storage. */
import * as v from "valibot";
import { filesOf } from "../../../core/guest.ts";
import { isRecord, MAX_ACTIONS, MAX_PLAYERS } from "../../../core/kernel/mod.ts";
import {
  MAX_REPLAY_HOURS,
  MAX_REPLAY_TICKS,
  type Replay,
  REPLAY_VERSION,
} from "../../../core/replay/mod.ts";
import { MAX_COORDINATE } from "../../../core/sandbox/mod.ts";
import { isSave, type Saves } from "../../../core/saves.ts";
import { t } from "../../languages/mod.ts";
import { damaged, ShareError, tooLarge, tooNew } from "./error.ts";
import { MAX_GUESTS, MAX_INPUT_CHANGES, MAX_PAYLOAD_BYTES } from "./limits.ts";
import { causeOf, GuestsSchema, Key, Name, type SharePayload, TuningSchema } from "./payload.ts";

const OUT_OF_ORDER = 'the ticks in its "inputs" are not in rising order';
const BAD_MOVE = 'a pointer\'s move in its "inputs" is not a tick, alone or with a whole x and y';
const BAD_REVISION = 'a revision in its "plugins" is not a whole number from 1 up';
const BAD_SAVES = 'its "saves" are not objects of plain data, of up to 64 KB each';

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const rising = (ticks: number[]) => ticks.every((tick, at) => at === 0 || tick > ticks[at - 1]);

const Tick = whole(1, MAX_REPLAY_TICKS);
const Coordinate = whole(-MAX_COORDINATE, MAX_COORDINATE);
const TrackSchema = v.object({
  actions: v.pipe(
    v.record(Key, v.pipe(v.array(Tick), v.check(rising, OUT_OF_ORDER))),
    v.maxEntries(MAX_ACTIONS),
  ),
  pointer: v.pipe(
    v.array(
      v.union([v.strictTuple([Tick, Coordinate, Coordinate]), v.strictTuple([Tick])], BAD_MOVE),
    ),
    v.check((moves) => rising(moves.map(([tick]) => tick)), OUT_OF_ORDER),
  ),
});

const ReplaySchema = v.object({
  version: v.picklist([1, REPLAY_VERSION]),
  game: Name,
  seed: whole(Number.MIN_SAFE_INTEGER),
  score: v.pipe(v.number(), v.finite()),
  ticks: whole(0),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  answers: v.optional(v.pipe(v.number(), v.finite())),
  plugins: v.pipe(
    v.array(v.object({ name: Name, revision: v.number(), file: v.optional(v.string()) })),
    v.maxLength(MAX_GUESTS),
    // A guest's revision is its author's own affair.
    v.everyItem(({ revision, file }) => !!file || v.is(whole(1), revision), BAD_REVISION),
  ),
  tuning: TuningSchema,
  saves: v.optional(
    v.custom<Saves>((saves) => isRecord(saves) && Object.values(saves).every(isSave), BAD_SAVES),
  ),
  guests: GuestsSchema,
  inputs: v.pipe(v.array(TrackSchema), v.maxLength(MAX_PLAYERS)),
});

export function isReplay(shared: SharePayload | Replay): shared is Replay {
  return "inputs" in shared;
}

/** Gives a replay with nothing else in it, or throws. No message quotes a stranger's value. */
export function checkReplay(contents: unknown): Replay {
  if (!v.is(v.object({ version: v.number() }), contents)) {
    throw notAReplay(t('it has no "version" number'));
  }
  if (contents.version > REPLAY_VERSION) throw tooNew("replay");
  if (v.is(v.object({ ticks: v.number() }), contents) && contents.ticks > MAX_REPLAY_TICKS) {
    throw tooLong();
  }

  // The first release passes over a `saves`, and a replay must earn the same in each.
  const known = contents.version === 1 ? withoutSaves(contents) : contents;
  const { success, output, issues } = v.safeParse(ReplaySchema, known, { abortEarly: true });
  if (!success) throw damaged("replay", causeOf(issues[0]));
  const { plugins, guests, inputs } = output;
  if (plugins.some(({ file }) => file !== undefined && !guests.some((it) => it.file === file))) {
    throw damaged("replay", t("the source of one of its plugins is missing"));
  }
  if (sizeOf(guests.flatMap(filesOf).map(({ source }) => source)) > MAX_PAYLOAD_BYTES) {
    throw tooLarge("replay");
  }
  const lists = inputs.flatMap(({ actions, pointer }) => [...Object.values(actions), pointer]);
  if (sizeOf(lists) > MAX_INPUT_CHANGES) throw tooBusy();
  return output;
}

function withoutSaves(contents: object): object {
  return Object.fromEntries(Object.entries(contents).filter(([key]) => key !== "saves"));
}

function sizeOf(parts: readonly { readonly length: number }[]): number {
  return parts.reduce((size, part) => size + part.length, 0);
}

export function notAReplay(cause: string): ShareError {
  return new ShareError("unreadable", t("This is not a replay: {cause}.", { cause }));
}

function tooLong(): ShareError {
  const message = t(
    "This replay is too long: the limit is {ticks} ticks, which is {hours} hours.",
    { ticks: MAX_REPLAY_TICKS, hours: MAX_REPLAY_HOURS },
  );
  return new ShareError("too-large", message);
}

export function tooBusy(): ShareError {
  const message = t("This replay is too large: the limit is {limit} presses, releases and moves.", {
    limit: MAX_INPUT_CHANGES,
  });
  return new ShareError("too-large", message);
}
