/** A parser under test, and what counts as an answer. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Dice } from "./dice.ts";

const LONGEST_REFUSAL = 600;

/** Plays one case, and says whether it was read. It throws if the outcome was neither right nor clear. */
export type Trial = (dice: Dice) => boolean | Promise<boolean>;

/** Gets a parser ready. */
export type Target = (cleanup: AsyncDisposableStack) => Trial | Promise<Trial>;

export function fixture(path: string): string {
  return readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
}

/** What `read` gives, or undefined if it refuses with this kind of error, in words fit to show. */
export function attempt<Result>(kind: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    assertRefusal(kind, error);
  }
}

export function assertRefusal(kind: string, error): void {
  if (error?.name !== kind) throw error;
  assertClear(error.message);
}

/** One short line of whole sentences. */
export function assertClear(message: string): void {
  assert.match(message, /^["A-Z]\P{Cc}*[.?]$/u);
  assert.ok(message.length <= LONGEST_REFUSAL, `A refusal of ${message.length} characters.`);
}

/** As JSON has it, which knows neither -0 nor a missing key from an undefined one. */
export function assertSameData(actual: unknown, expected: unknown): void {
  assert.deepEqual(JSON.parse(JSON.stringify(actual)), JSON.parse(JSON.stringify(expected)));
}
