import { type Input, NO_INPUT } from "../kernel/input.ts";

/** Pairs grow with the square of the actions, and each choice multiplies the search. */
const MOST_ACTIONS_TO_PAIR = 4;

/**
 * What the solver may hold, in the order that it tries them: nothing, each action alone, then each
 * pair if there are few. It is the first player, and has no pointer.
 */
export function listChoices(actionCount: number): Input[] {
  const singles = Array.from({ length: actionCount }, (_, index) => 1 << index);
  const pairs = actionCount <= MOST_ACTIONS_TO_PAIR
    ? singles.flatMap((bit, index) => singles.slice(index + 1).map((other) => bit | other))
    : [];
  return [NO_INPUT, ...[...singles, ...pairs].map((bits) => [bits])];
}
