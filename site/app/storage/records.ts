/** The best results, kept apart for each set of rules, so that no mod can take the classic record. */
import type { Setup } from "../../../core/setup.ts";
import type { LocalStore } from "./local.ts";

export interface Result {
  readonly score: number;
  /** When it was set, in milliseconds since 1970. */
  readonly at: number;
  /** The revision of each rule plugin that it was set with. */
  readonly revisions: Readonly<Record<string, number>>;
}

export const RECORDS = "records/";
const KEPT = 10;

/**
 * Names a set of rules: the rule plugins, and whatever tuning is not the default. Leaving defaults
 * out means that a release which adds a tuning key keeps everyone's records.
 */
export function rulesKey({ plugins, tuning = {} }: Setup): string {
  const parts = plugins.filter((plugin) => !plugin.cosmetic).map(({ name, tuning: knobs }) => {
    const changed = Object.entries(tuning[name] ?? {})
      .filter(([key, value]) => value !== knobs?.[key].default)
      .map(([key, value]) => `${key}=${value}`);
    return [name, ...changed.sort()].join(" ");
  });
  return [parts[0], ...parts.slice(1).sort()].join(",");
}

/** Best first. */
export function readResults(store: LocalStore, rules: string): readonly Result[] {
  return store.read(RECORDS + rules, isResults) ?? [];
}

/** Adds a result, if it is among the best. It reads afresh, since another tab may have played. */
export function addResult(store: LocalStore, setup: Setup, score: number): void {
  const rules = setup.plugins.filter((plugin) => !plugin.cosmetic);
  const revisions = Object.fromEntries(rules.map(({ name, revision = 1 }) => [name, revision]));
  const key = rulesKey(setup);
  const results = [...readResults(store, key), { score, at: Date.now(), revisions }];
  store.write(RECORDS + key, results.sort((a, b) => b.score - a.score).slice(0, KEPT));
}

function isResults(value: unknown): value is Result[] {
  return Array.isArray(value) && value.every((result) => Number.isFinite(result?.score));
}
