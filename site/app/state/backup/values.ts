/** The settings and records in a backup: gathering them, checking them and merging them. */
import type { LocalStore } from "../storage/local.ts";
import { byRank, listTables, readResults, type Result, RESULTS_KEPT } from "../records.ts";
import { openSettings, type Settings } from "../settings.ts";

/** How many levels of names each setting has, which merge one by one. */
const LEVELS: Record<keyof Settings, number> = {
  volume: 0,
  muted: 0,
  music: 0,
  cues: 0,
  vibration: 0,
  skin: 0,
  motion: 0,
  swapSides: 0,
  debug: 0,
  keys: 2,
  presets: 1,
  mods: 1,
  tuning: 2,
};

export interface Values {
  /** By name: those that are not at their defaults. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** By set of rules: a table of results. */
  readonly records: Readonly<Record<string, unknown>>;
}

const isSetting = (name: string): name is keyof Settings => Object.hasOwn(LEVELS, name);

export function gatherValues(store: LocalStore): Values {
  const names = Object.keys(LEVELS).filter(isSetting);
  const settings = names.map((name) => [name, chosen(store, name)]);
  const records = listTables(store).map((key) => [key, readResults(store, key)] as const);
  return {
    settings: Object.fromEntries(settings.filter(([, value]) => value !== undefined)),
    records: Object.fromEntries(records.filter(([, results]) => results.length)),
  };
}

/** Where the first value is that the app's own storage would refuse, if there is one. */
export function findDamage(
  { settings, records }: Values,
): { place: string; expected: string } | undefined {
  for (const [name, value] of Object.entries(settings)) {
    const place = `settings.${name}`;
    if (!isSetting(name)) return { place, expected: "one of the app's settings" };
    if (chosen(holding(value), name) === undefined) {
      return { place, expected: "a value that the menu offers for that setting" };
    }
  }
  for (const [key, table] of Object.entries(records)) {
    if (readResults(holding(table), key) !== table) {
      return {
        place: `records.${key}`,
        expected: "a list of results, each with its score and time",
      };
    }
  }
}

/** What to write, by key. A choice made on this device stands, and the best results of both stay. */
export function mergeValues(store: LocalStore, values: Values): Map<string, unknown> {
  const merged = new Map<string, unknown>();
  for (const name of Object.keys(values.settings).filter(isSetting)) {
    merged.set(
      `settings/${name}`,
      overlay(values.settings[name], chosen(store, name), LEVELS[name]),
    );
  }
  for (const [key, table] of Object.entries(values.records)) {
    merged.set(
      `records/${key}`,
      best([...readResults(store, key), ...readResults(holding(table), key)]),
    );
  }
  return merged;
}

function best(results: readonly Result[]): Result[] {
  const distinct = new Map(results.map((each) => [`${each.at} ${each.score}`, each]));
  return [...distinct.values()]
    .sort((a, b) => byRank(a, b) || a.at - b.at)
    .slice(0, RESULTS_KEPT);
}

function overlay(under: unknown, over: unknown, levels: number): unknown {
  if (!levels || !under || !over) return over ?? under;
  const merged = new Map(Object.entries(under));
  for (const [name, value] of Object.entries(over)) {
    merged.set(name, overlay(merged.get(name), value, levels - 1));
  }
  return Object.fromEntries(merged);
}

/** A setting as it is stored, with no default in its place. */
function chosen(store: LocalStore, name: keyof Settings): unknown {
  let found: unknown;
  openSettings({ ...store, read: (key, check) => found = store.read(key, check) }).get(name);
  return found;
}

/** A store of one value, through which a backup meets the same checks as what is saved. */
function holding(value: unknown): LocalStore {
  return {
    read: (_, check) => check(value) ? value : undefined,
    keys: () => [],
    size: () => 0,
    warn() {},
    write() {},
    writeTogether: () => () => {},
  };
}
