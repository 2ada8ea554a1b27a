/** Extending is contributing data: one plugin opens a slot, and others add values to it. */

/** A value on its way to a slot. List it in a plugin's `adds`. */
export interface Addition<Value = unknown> {
  /** The name of the slot that it is for. */
  readonly slot: string;
  /** What is added. */
  readonly value: Value;
}

/** Wraps a value for a plugin's `adds`. Slots with the same name are the same slot. */
export interface Slot<Value> {
  (value: Value): Addition<Value>;
  /** The slot's name. */
  readonly slot: string;
  /** Whether it only affects drawing, so that a rule's `draw` sees what cosmetic plugins add too. */
  readonly cosmetic?: boolean;
}

/**
 * Declares a place where other plugins can add values. Read them with `game.added(slot)`. They are
 * constants and no part of the state, so they may hold sprites and functions.
 *
 * ```ts
 * export const prize = defineSlot<{ worth: number }>("prize");
 * export default definePlugin({ name: "rubies", adds: [prize({ worth: 50 })] });
 * ```
 */
export function defineSlot<Value>(slot: string, options?: { cosmetic?: boolean }): Slot<Value> {
  return Object.assign((value: Value) => ({ slot, value }), options, { slot });
}
