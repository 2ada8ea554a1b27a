/** Looks through state for what a snapshot cannot hold, and for where two states part. */
import { quote } from "../../../core/kernel/fault.ts";
import { hashState, longNumbers } from "../../../core/kernel/hash.ts";
import { copyState, isNumberList, isNumbers, MAX_DEPTH } from "../../../core/kernel/state.ts";
import { countWork } from "../../../core/kernel/work-counter.ts";

/** A record keeps only the hash of a list with this many numbers. */
const HASHED_LENGTH = 256;

/** Something in state that is not a tree of plain data. */
export interface Misfit {
  /** The plugins in whose state it was found. */
  readonly owners: readonly string[];
  /** What follows the plugin's name in a sentence. */
  readonly problem: string;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const pathTo = (path: string, parent: object, key: string) =>
  Array.isArray(parent) || isNumbers(parent) ? `${path}[${key}]` : path ? `${path}.${key}` : key;

/** The first misfit in the plugins' states, which are given by name. */
export function findMisfit(states: Record<string, object>): Misfit | undefined {
  const seen = new Map<object, { owner: string; path: string }>();

  function visit(value: unknown, owner: string, path: string): Misfit | undefined {
    const kind = describeUnplain(value);
    if (kind) {
      const problem = `keeps ${kind} in state, at ${path}, which cannot be saved or restored. ` +
        "Use numbers, strings, booleans, arrays and plain objects.";
      return { owners: [owner], problem };
    }
    // What is frozen, such as a sprite, is a constant, and may be shared.
    if (!isObject(value) || Object.isFrozen(value)) return;
    const first = seen.get(value);
    if (first) {
      const problem = `keeps an alias: ${path} and ${first.path} are one object, and a restore ` +
        "would make them two. Keep an id, or a copy.";
      return { owners: [first.owner, owner], problem };
    }
    seen.set(value, { owner, path });
    if (isNumbers(value) || isNumberList(value)) return;
    for (const key of Object.keys(value)) {
      countWork(1);
      const child = value[key];
      if (typeof child === "number") continue;
      const misfit = visit(child, owner, pathTo(path, value, key));
      if (misfit) return misfit;
    }
  }

  for (const [owner, state] of Object.entries(states)) {
    const misfit = visit(state, owner, owner);
    if (misfit) return misfit;
  }
}

function describeUnplain(value: unknown): string | undefined {
  const type = typeof value;
  if (type === "function" || type === "symbol" || type === "bigint") return `a ${type}`;
  if (!isObject(value) || Array.isArray(value) || isNumbers(value)) return;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype) return;
  if (!prototype) return "an object with no prototype";
  if (value instanceof Map) return "a Map";
  if (value instanceof Set) return "a Set";
  return `an instance of ${prototype.constructor?.name || "a class"}`;
}

/** A copy to compare with `findDifference`. It is small even for a large map, so many can be kept. */
export function recordStates(states: Record<string, object>): Record<string, object> {
  return copyState(states, 0, (list) => {
    const numbers = list.length >= HASHED_LENGTH && longNumbers(list);
    return numbers ? `${list.length} numbers, hash ${hashState(numbers)}` : undefined;
  });
}

/** Such as `coins.count was 3, not 2`, or undefined when the two are equal. */
export function findDifference(
  expected: unknown,
  actual: unknown,
  path = "",
  depth = 0,
): string | undefined {
  if (expected === actual || Object.is(expected, actual) || depth > MAX_DEPTH) return;
  if (typeof expected === "function" && typeof actual === "function") return;
  if (!isObject(expected) || !isObject(actual)) {
    return `${path} was ${show(actual)}, not ${show(expected)}`;
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length !== actual.length) {
    return `${path} had length ${actual.length}, not ${expected.length}`;
  }
  for (const key in { ...expected, ...actual }) {
    countWork(1);
    if (expected[key] === actual[key]) continue;
    const found = findDifference(expected[key], actual[key], pathTo(path, actual, key), depth + 1);
    if (found) return found;
  }
}

function show(value: unknown): string {
  if (isObject(value)) return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? quote(value) : String(value);
}
