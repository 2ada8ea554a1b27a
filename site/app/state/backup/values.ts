/** A backup's small values: collected, checked and merged as the declarations of their kinds say. */
import { type Backup, checkValue, newerBackupError } from "../../../formats/mod.ts";
import {
  type BackedUpKind,
  hasKey,
  type LocalStore,
  migrate,
  toEnvelope,
  type Values,
  versionOf,
  type Write,
} from "../storage/mod.ts";

export type Kinds = readonly BackedUpKind<unknown>[];
type Envelopes = Backup["values"];

export function collectValues(kinds: Kinds, store: LocalStore): Envelopes {
  return Object.fromEntries(
    kinds.flatMap((kind) =>
      [...store.readAll(kind)].map(([id, value]) => [kind.key + id, toEnvelope(kind, value)])
    ),
  );
}

/** Throws if one is damaged, or is of a kind or a version that this app does not know. */
export function checkValues(kinds: Kinds, envelopes: Envelopes): void {
  for (const [key, envelope] of Object.entries(envelopes)) {
    const kind = kinds.find((kind) => hasKey(kind, key));
    if (!kind || envelope.version > versionOf(kind)) throw newerBackupError();
    checkValue(key, kind.schema, () => migrate(kind, envelope));
  }
}

/** What a restore writes, and what it has no room for, such as "6 replays". */
export function mergeValues(
  kinds: Kinds,
  store: LocalStore,
  envelopes: Envelopes,
): { writes: Write[]; leftOut: string[] } {
  const writes: Write[] = [];
  const leftOut: string[] = [];
  for (const kind of kinds) {
    const theirs = valuesOf(kind, envelopes);
    if (!theirs.size) continue;
    const merged = kind.merge(store.readAll(kind), theirs);
    for (const [id, value] of merged.writes) writes.push({ kind, id, value });
    if (merged.leftOut) leftOut.push(kind.describe(merged.leftOut));
  }
  return { writes, leftOut };
}

/** How many items there are of each sort that has any, such as "2 records". */
export function describeValues(kinds: Kinds, envelopes: Envelopes): string[] {
  const counts = new Map<Kinds[number]["describe"], number>();
  for (const kind of kinds) {
    for (const value of valuesOf(kind, envelopes).values()) {
      counts.set(kind.describe, (counts.get(kind.describe) ?? 0) + (kind.count?.(value) ?? 1));
    }
  }
  return [...counts].filter(([, count]) => count).map(([describe, count]) => describe(count));
}

function valuesOf(kind: BackedUpKind<unknown>, envelopes: Envelopes): Values<unknown> {
  return new Map(
    Object.entries(envelopes).filter(([key]) => hasKey(kind, key))
      .map(([key, envelope]) => [key.slice(kind.key.length), migrate(kind, envelope)]),
  );
}
