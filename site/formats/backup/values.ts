/**
 * Where a backup puts the device's small values. Version 1 has a section for each kind that it
 * knew. Version 2 adds `values`, which holds any other by its key, so it needs no more versions.
 */
import * as v from "valibot";

const ENVELOPE = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
});

/** A stored value, with the version of its kind that it is written in. */
export type Envelope = v.InferOutput<typeof ENVELOPE>;
/** By storage key, such as `settings/volume`. */
export type Envelopes = Readonly<Record<string, Envelope>>;

/** An app that reads only version 1 calls any other setting damage, so never add to these. */
const VERSION_1_SETTINGS = [
  "volume",
  "muted",
  "music",
  "cues",
  "vibration",
  "skin",
  "motion",
  "swapSides",
  "debug",
  "keys",
  "presets",
  "mods",
  "tuning",
];

const PUBLICATIONS = v.array(v.looseObject({ at: v.number() }));
const REPLAY_ID = v.pipe(
  v.string(),
  v.regex(/^(best|latest)\//, 'one that starts "best/" or "latest/"'),
);

export const SECTIONS = v.object({
  settings: v.record(v.picklist(VERSION_1_SETTINGS, "one of the app's settings"), v.unknown()),
  records: v.record(v.string(), v.unknown()),
  publications: v.optional(PUBLICATIONS),
  replays: v.optional(v.record(REPLAY_ID, v.unknown())),
  daily: v.optional(v.unknown()),
  values: v.optional(v.record(v.string(), ENVELOPE)),
});

type Sections = v.InferOutput<typeof SECTIONS>;

export function fromSections(sections: Sections): Envelopes {
  const { settings, records, publications, replays, daily, values } = sections;
  const under = (prefix: string, section: object = {}) =>
    Object.entries(section).map(([id, value]) => [prefix + id, { version: 1, value }]);
  return Object.fromEntries([
    ...under("settings/", settings),
    ...under("records/", records),
    ...under("secrets/", publications),
    ...under("replays/", replays),
    ...under("daily/", daily === undefined ? {} : { days: daily }),
    ...Object.entries(values ?? {}),
  ]);
}

/** An optional section that would be empty is left out. */
export function toSections(envelopes: Envelopes): Sections {
  const rest = new Map(Object.entries(envelopes));
  function take(prefix: string, fits = (_id: string) => true): Record<string, unknown> | undefined {
    const taken = [...rest].filter(([key, { version }]) =>
      version === 1 && key.startsWith(prefix) && fits(key.slice(prefix.length))
    );
    if (!taken.length) return undefined;
    for (const [key] of taken) rest.delete(key);
    return Object.fromEntries(taken.map(([key, { value }]) => [key.slice(prefix.length), value]));
  }
  const secrets = take("secrets/");
  return {
    settings: take("settings/", (name) => VERSION_1_SETTINGS.includes(name)) ?? {},
    records: take("records/") ?? {},
    publications: secrets &&
      v.parse(PUBLICATIONS, Object.values(secrets)).sort((a, b) => b.at - a.at),
    replays: take("replays/", (id) => v.is(REPLAY_ID, id)),
    daily: take("daily/", (id) => id === "days")?.days,
    values: rest.size ? Object.fromEntries(rest) : undefined,
  };
}
