/** The best results, kept apart for each set of rules, so that no mod can take the classic record. */
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import type { Plugin } from "../../../core/mod.ts";
import type { Summary } from "../../../core/run.ts";
import { type MixSetup, rulesKey } from "../../session/mod.ts";
import { isRace, type Mode } from "./mode.ts";
import { type BackedUpKind, type LocalStore, mergeEach } from "./storage/mod.ts";

/** How many results a table holds. */
const MAX_RESULTS = 10;
/** Ends the key of a race. No plugin can have this name. */
const RACE = "(race)";

const RESULT = v.object({
  score: v.number(),
  /** Ranks equal scores. */
  tiebreak: v.optional(v.number()),
  /** Who won, in the game's words. The first release did not keep it. */
  headline: v.optional(v.string()),
  /** The game's own words on it. */
  detail: v.optional(v.string()),
  /** When it was set, in milliseconds since 1970. */
  at: v.number(),
  /** The revision of each rule plugin that it was set with. */
  revisions: v.record(v.string(), v.number()),
});

export type Result = v.InferOutput<typeof RESULT>;

/** A table for each set of rules, best first. In a restore, the best of both tables stay. */
export const RECORDS: BackedUpKind<readonly Result[]> = {
  key: "records/",
  schema: v.array(RESULT),
  describe: (count) => t("{count, plural, one {# record} other {# records}}", { count }),
  count: (results) => results.length,
  merge: mergeEach((ours = [], theirs) => {
    const distinct = new Map(
      [...ours, ...theirs].map((each) => [`${each.at} ${each.score}`, each]),
    );
    return [...distinct.values()].sort((a, b) => byRank(a, b) || a.at - b.at).slice(0, MAX_RESULTS);
  }),
};

/** Names the table that a way of playing has. A race has one of its own. */
export function recordKey({ mode, setup }: { mode: Mode; setup: MixSetup }): string {
  return isRace(mode) ? raceKey(setup) : rulesKey(setup);
}

export function raceKey(setup: MixSetup): string {
  return `${rulesKey(setup)},${RACE}`;
}

/** One plugin's part of a table's key. */
export interface KeyPart {
  readonly name: string;
  /** Its name, and for a guest its version too. */
  readonly identity: string;
  /** Those that are not the default, as text. */
  readonly values: Readonly<Record<string, string>>;
}

/** The reverse of `recordKey`. */
export function parseRecordKey(key: string): { game: KeyPart; mods: KeyPart[]; isRace: boolean } {
  const parts = key.split(",");
  const [game, ...mods] = parts.filter((part, index) => !index || part !== RACE).map((part) => {
    // A choice may have spaces in it.
    const [identity, ...pairs] = part.split(/ (?=[^ =]+=)/);
    const values = Object.fromEntries(pairs.map((pair) => pair.split("=")));
    return { name: identity.split("@")[0], identity, values };
  });
  return { game, mods, isRace: parts.includes(RACE) };
}

/** Sorts results by score, then by tiebreak, best first. */
function byRank(a: Result, b: Result): number {
  return b.score - a.score || (b.tiebreak ?? 0) - (a.tiebreak ?? 0);
}

/** Best first. */
export function readResults(store: LocalStore, key: string): readonly Result[] {
  return store.read(RECORDS, key) ?? [];
}

/** The key of each table that is stored. */
export function listTables(store: LocalStore): string[] {
  return store.ids(RECORDS);
}

export function clearResults(store: LocalStore, key: string): void {
  store.write(RECORDS, undefined, key);
}

/**
 * Adds a result, if it is among the best. It reads afresh, since another tab may have played.
 *
 * @returns Whether it beat an earlier record.
 */
export function addResult(
  store: LocalStore,
  key: string,
  plugins: readonly Pick<Plugin, "name" | "revision" | "cosmetic">[],
  { score, outcome }: Pick<Summary, "score" | "outcome">,
): boolean {
  const rules = plugins.filter((plugin) => !plugin.cosmetic);
  const revisions = Object.fromEntries(rules.map(({ name, revision = 1 }) => [name, revision]));
  const { tiebreak, headline, detail } = outcome ?? {};
  const result = { score, tiebreak, headline, detail, at: Date.now(), revisions };

  const ranked = [...readResults(store, key), result].sort(byRank);
  store.write(RECORDS, ranked.slice(0, MAX_RESULTS), key);
  return ranked.length > 1 && ranked[0] === result;
}
