/** A kind of stored value, such as a table of records: where it is, its shape, and its versions. */
import type * as v from "valibot";
import type { Envelope } from "../../../formats/mod.ts";

export interface Kind<Value> {
  /** A whole key, or a prefix that ends in a slash, after which each value has an id. */
  readonly key: string;
  /** The shape of the newest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The first leads from version 1 to 2, and so on. Add to them, and never edit one. */
  readonly migrations?: readonly Migration[];
}

export interface Migration {
  /** It may throw if the value is damaged. */
  up(older: unknown): unknown;
  /** The value as the version before has it, or undefined if it needs something new. */
  down?(newer: unknown): unknown;
}

/** By id. A kind with a whole key has one value, whose id is empty. */
export type Values<Value> = ReadonlyMap<string, Value>;

export interface BackedUpKind<Value> extends Kind<Value> {
  /** Such as "2 records", for a backup's summary. Kinds that share this function are added up. */
  describe(count: number): string;
  /** The items in one value. Default: 1. */
  count?(value: Value): number;
  /** What a restore writes, and how many of the backup's values there was no room for. */
  merge(ours: Values<Value>, theirs: Values<Value>): { writes: Values<Value>; leftOut?: number };
}

/** A `merge` that goes id by id. */
export function mergeEach<Value>(
  combine: (ours: Value | undefined, theirs: Value) => Value,
): BackedUpKind<Value>["merge"] {
  return (ours, theirs) => ({
    writes: new Map([...theirs].map(([id, value]) => [id, combine(ours.get(id), value)])),
  });
}

export function hasKey({ key: own }: Kind<unknown>, key: string): boolean {
  return own.endsWith("/") ? key.startsWith(own) : key === own;
}

export function versionOf({ migrations = [] }: Kind<unknown>): number {
  return migrations.length + 1;
}

/** In the oldest version that can hold it, so that an app that is not yet updated can read it. */
export function toEnvelope<Value>(kind: Kind<Value>, value: Value): Envelope {
  let envelope: Envelope = { version: versionOf(kind), value };
  for (const { down } of kind.migrations?.toReversed() ?? []) {
    const older = down?.(envelope.value);
    if (older === undefined) break;
    envelope = { version: envelope.version - 1, value: older };
  }
  return envelope;
}

/** Brings a value up to the newest version. The result has yet to be checked. */
export function migrate({ migrations = [] }: Kind<unknown>, { version, value }: Envelope): unknown {
  return migrations.slice(version - 1).reduce((older, { up }) => up(older), value);
}
