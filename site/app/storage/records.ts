/** The best results, kept apart for each set of rules, so that no mod can take the classic record. */
import * as v from "valibot";
import { hashState } from "../../../core/kernel/hash.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { Summary } from "../../../core/run.ts";
import { isGuest } from "../../../core/sandbox/sandbox.ts";
import type { Setup } from "../../../core/setup.ts";
import type { LocalStore } from "./local.ts";

const RECORDS = "records/";
/** How many results a table holds. */
export const RESULTS_KEPT = 10;
/** Ends the key of a race. No plugin can have this name. */
export const RACE = "(race)";

const RESULT = v.object({
  score: v.number(),
  /** Ranks equal scores. */
  tiebreak: v.optional(v.number()),
  /** The game's own words on it. */
  detail: v.optional(v.string()),
  /** When it was set, in milliseconds since 1970. */
  at: v.number(),
  /** The revision of each rule plugin that it was set with. */
  revisions: v.record(v.string(), v.number()),
});

export type Result = v.InferOutput<typeof RESULT>;

/** A way of playing that has a table of records of its own. */
export interface Rules extends Pick<Setup, "plugins" | "tuning"> {
  /** Two people in split screen. */
  readonly race?: boolean;
  /** Without one, each run has a new seed. It makes no difference to records. */
  readonly seed?: number;
}

/**
 * Names a set of rules: the game, the other rule plugins, and whatever tuning is not the default.
 * Leaving defaults out means that a release which adds a tuning key keeps everyone's records.
 */
export function rulesKey({ plugins, tuning = {}, race }: Rules): string {
  const parts = plugins.filter((plugin) => !plugin.cosmetic).map((plugin) => {
    const { name, tuning: knobs } = plugin;
    const changed = Object.entries(tuning[name] ?? {})
      .filter(([key, value]) => value !== knobs?.[key].default)
      .map(([key, value]) => `${key}=${value}`);
    return [identityOf(plugin), ...changed.sort()].join(" ");
  });
  return [parts[0], ...parts.slice(1).sort(), ...race ? [RACE] : []].join(",");
}

/** A guest is known by its source as well as its name, since an edit makes new rules. */
export function identityOf(plugin: Plugin): string {
  return isGuest(plugin) ? `${plugin.name}@${hashState(plugin.guest.source)}` : plugin.name;
}

/** Sorts results by score, then by tiebreak, best first. */
export function byRank(a: Result, b: Result): number {
  return b.score - a.score || (b.tiebreak ?? 0) - (a.tiebreak ?? 0);
}

/** Best first. */
export function readResults(store: LocalStore, key: string): readonly Result[] {
  return store.read(RECORDS + key, (value) => v.is(v.array(RESULT), value)) ?? [];
}

/** The key of each table that has been kept. */
export function listTables(store: LocalStore): string[] {
  return store.keys(RECORDS).map((key) => key.slice(RECORDS.length)).sort();
}

export function clearResults(store: LocalStore, key: string): void {
  store.write(RECORDS + key, undefined);
}

/**
 * Adds a result, if it is among the best. It reads afresh, since another tab may have played.
 *
 * @returns Whether it beat an earlier record.
 */
export function addResult(store: LocalStore, rules: Rules, { score, outcome }: Summary): boolean {
  const ruling = rules.plugins.filter((plugin) => !plugin.cosmetic);
  const revisions = Object.fromEntries(ruling.map(({ name, revision = 1 }) => [name, revision]));
  const { tiebreak, detail } = outcome ?? {};
  const result = { score, tiebreak, detail, at: Date.now(), revisions };

  const key = rulesKey(rules);
  const ranked = [...readResults(store, key), result]
    .sort(byRank);
  store.write(RECORDS + key, ranked.slice(0, RESULTS_KEPT));
  return ranked.length > 1 && ranked[0] === result;
}
