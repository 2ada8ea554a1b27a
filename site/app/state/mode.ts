/** What is being played, and on what terms. */
import type { Replay } from "../../../core/replay/mod.ts";
import type { Summary } from "../../../core/run.ts";
import { createCatalogue, type Mix } from "../../session/mod.ts";
import type { DailyLink } from "./daily-link.ts";
import { pastDayOf } from "./daily.ts";
import type { SavedMix } from "./mixes/mod.ts";

export type Mode =
  /** One of the device's mixes. A `race` is two people in split screen. */
  | { readonly kind: "solo" | "race"; readonly mix: Mix; readonly saved: SavedMix }
  /** The course of one day in UTC. Without a `day`, it follows the calendar. */
  | { readonly kind: "daily"; readonly mix: Mix; readonly day?: string }
  | Challenge;

/** A race against the ghost of a replay that has been verified. */
export interface Challenge {
  readonly kind: "challenge";
  readonly mix: Mix & { readonly seed: number };
  /** With what it really earns in place of its claim. */
  readonly replay: Replay;
  readonly summary: Summary;
  readonly whose: "own" | "sent";
}

/** The first game's plain mix. It needs no guest, so it can always be played. */
export const FRONT_MIX: Mix = { game: Object.keys(createCatalogue().games)[0] };

/** A link's course, or else today's. It throws if there is no course of the link's date. */
export function dailyMode({ date }: DailyLink = {}): Mode {
  return { kind: "daily", mix: FRONT_MIX, day: pastDayOf(date, Date.now()) };
}

export function isRace({ kind }: Mode): boolean {
  return kind === "race";
}
