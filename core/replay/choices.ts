import { type Input, NO_INPUT, POINTING } from "../kernel/input.ts";
import type { Plan } from "../setup.ts";
import { startingAction } from "../stage/actions.ts";

/** Pairs grow with the square of the actions, and each choice multiplies the search. */
const MOST_ACTIONS_TO_PAIR = 4;
/** Taps are tried at this many places along the field's longer side, and half as many across. */
const TAPS_ALONG = 24;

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

/** What it may tap in a menu, likeliest first: the starting action, each other, then the field. */
export function listTaps(plan: Plan): Input[] {
  const names = Object.keys(plan.actions);
  const first = startingAction(plan);
  const actions = [...new Set([first ?? [], names].flat())].map((
    name,
  ) => [1 << names.indexOf(name)]);
  if (!plan.pointer) return actions.length ? actions : [NO_INPUT];

  const { w, h } = plan.field;
  const spread = (length: number) => {
    const count = length < Math.max(w, h) ? TAPS_ALONG / 2 : TAPS_ALONG;
    return Array.from({ length: count }, (_, index) => Math.round((index + 0.5) * length / count));
  };
  const places = spread(h).flatMap((y) => spread(w).map((x) => [POINTING, x, y]));
  const offCentre = ([, x, y]: Input) => Math.abs(x - w / 2) + Math.abs(y - h / 2);
  return [...actions, ...places.sort((a, b) => offCentre(a) - offCentre(b))];
}
