/**
 * Copying and restoring plain data: numbers, strings, booleans, arrays, plain objects and typed
 * arrays. Anything else, and anything frozen (a sprite, say), is a constant that copies share.
 */
import { countWork } from "./work-counter.ts";

/** State that nests deeper than this is taken to contain itself. */
export const MAX_DEPTH = 200;

type Branch = Record<string, unknown>;

/** Stands for each kind of typed array: they all have the methods that are used here. */
export type Numbers = Float64Array;

export function isNumbers(value: unknown): value is Numbers {
  return ArrayBuffer.isView(value) && "length" in value;
}

/** Whether a value is an array of finite numbers. It uses no loop of ours, for the sandbox's sake. */
export function isNumberList(value: unknown): value is number[] {
  // `every` skips holes.
  return Array.isArray(value) && value.every(Number.isFinite) && !value.includes(undefined);
}

/** Whether a value is an array or a plain object that can change. */
export function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null &&
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) &&
    !Object.isFrozen(value);
}

/** Gives what a copy is to hold in place of a list, or undefined to have the list copied. */
type Replacer = (list: unknown[] | Numbers) => unknown;

/** A deep copy. */
export function copyState<State>(state: State, depth?: number, replace?: Replacer): State;
export function copyState(state: unknown, depth = 0, replace?: Replacer): unknown {
  if (!isBranch(state)) return isNumbers(state) ? replace?.(state) ?? state.slice() : state;
  if (depth > MAX_DEPTH) {
    throw new Error(
      `State nests over ${MAX_DEPTH} deep, or contains itself. Refer to things by id.`,
    );
  }
  if (Array.isArray(state)) return replace?.(state) ?? copyItems(state.slice(), depth + 1, replace);
  const copy = { ...state };
  for (const key in copy) {
    countWork(1);
    if (typeof copy[key] === "object") copy[key] = copyState(copy[key], depth + 1, replace);
  }
  return copy;
}

/** Replaces each object in a list with its copy. */
function copyItems(list: unknown[], depth: number, replace?: Replacer): unknown[] {
  countWork(list.length);
  for (let i = 0; i < list.length; i++) {
    if (typeof list[i] === "object") list[i] = copyState(list[i], depth, replace);
  }
  return list;
}

/**
 * Makes `live` equal to `saved`, which stays untouched. Whatever is reached by a path of properties
 * keeps its identity, so a plugin may hold on to it; the elements of arrays are replaced.
 *
 * @returns `live`, or a replacement when the two are different kinds of thing.
 */
export function restoreState(live: unknown, saved: unknown): unknown {
  if (isNumbers(live) && isNumbers(saved)) {
    if (live.length !== saved.length || live.constructor !== saved.constructor) {
      return saved.slice();
    }
    live.set(saved);
    return live;
  }
  if (!isBranch(live) || !isBranch(saved) || Array.isArray(live) !== Array.isArray(saved)) {
    return copyState(saved);
  }
  if (Array.isArray(live) && Array.isArray(saved)) {
    live.length = 0;
    for (let i = 0; i < saved.length; i++) live[i] = saved[i];
    return copyItems(live, 0);
  }

  // Loops can see the order of keys, so that is restored too.
  const keys = Object.keys(saved);
  const liveKeys = Object.keys(live);
  let before: Branch = live;
  if (keys.length !== liveKeys.length || keys.some((key, index) => key !== liveKeys[index])) {
    before = { ...live };
    for (const key of liveKeys) delete live[key];
  }
  for (const key of keys) {
    countWork(1);
    live[key] = typeof saved[key] === "object" ? restoreState(before[key], saved[key]) : saved[key];
  }
  return live;
}
