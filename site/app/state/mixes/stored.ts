/** Mixes as storage holds them. */
import * as v from "valibot";
import { t } from "../../../languages/mod.ts";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { PLUGIN_OUTLINE } from "../library/mod.ts";
import { type BackedUpKind, type Kind, mergeEach } from "../storage/mod.ts";

export const MAX_MIX_NAME_LENGTH = 60;

const NAMES = v.optional(v.array(v.string()));

const FIELDS = {
  game: v.string(),
  mode: v.optional(v.string()),
  mods: NAMES,
  without: NAMES,
  tuning: v.optional(v.record(v.string(), v.record(v.string(), v.union([v.number(), v.string()])))),
  skin: v.optional(v.string()),
  seed: v.optional(v.number()),
  name: v.optional(v.string()),
  origin: v.optional(v.string()),
  /** When it was last changed or played, in milliseconds since 1970. */
  at: v.number(),
};

const OWN = v.object({
  ...FIELDS,
  /** Each is a version in the library, whose history is never trimmed. */
  guests: v.array(v.object({ name: v.string(), identity: v.string(), file: v.string() })),
});

export type OwnRecord = v.InferOutput<typeof OWN>;

/** In a restore, the later of two with the same id stays. */
export const OWN_MIXES: BackedUpKind<OwnRecord> = {
  key: "mixes/",
  schema: OWN,
  describe: (count) => t("{count, plural, one {# mix} other {# mixes}}", { count }),
  merge: mergeEach((ours, theirs) => ours && ours.at >= theirs.at ? ours : theirs),
};

const RECENT = v.object({
  ...FIELDS,
  /** Whole, since nothing joins the library until it is kept. */
  guests: v.array(v.custom<GuestPlugin>((plugin) => v.is(PLUGIN_OUTLINE, plugin))),
});

export type RecentRecord = v.InferOutput<typeof RECENT>;

export const RECENT_MIXES: Kind<RecentRecord> = { key: "recent-mixes/", schema: RECENT };
