/** What each host makes of a run's actions, beyond what their plugins declared. */
import type { Action } from "../kernel/input.ts";

export type Direction = NonNullable<Action["pad"]>;
type Actions = Readonly<Record<string, Action>>;

/** As in the runner, the first of two players has the letters and the second has the arrows. */
const DIRECTIONS = {
  up: { keys: ["KeyW"], secondKeys: ["ArrowUp"], buttons: [12] },
  down: { keys: ["KeyS"], secondKeys: ["ArrowDown"], buttons: [13] },
  left: { keys: ["KeyA"], secondKeys: ["ArrowLeft"], buttons: [14] },
  right: { keys: ["KeyD"], secondKeys: ["ArrowRight"], buttons: [15] },
};

/** An action on the pad or a swipe has its direction's controls, unless it names its own. */
export function withDefaults(actions: Actions): Actions {
  const entries = Object.entries(actions).map(([name, action]): [string, Action] => {
    const direction = action.pad ?? action.swipe;
    if (!direction) return [name, action];
    const usual = DIRECTIONS[direction];
    const { keys, secondKeys } = action.keys || action.secondKeys ? action : usual;
    const { buttons = usual.buttons, touch = "none" } = action;
    return [name, { ...action, keys, secondKeys, buttons, touch }];
  });
  return Object.fromEntries(entries);
}

/**
 * What a press on a game's own title screen stands for, if it is bound to nothing. A direction is
 * the last resort, and is left out for a game that can see the tap itself.
 */
export function startingAction(
  { actions, pointer }: { readonly actions: Actions; readonly pointer: boolean },
): string | undefined {
  const find = (suits: (action: Action) => unknown) =>
    Object.keys(actions).find((name) => suits(actions[name]));
  return find(({ touch }) => touch === "anywhere") ??
    find(({ keys }) => keys?.includes("Space") || keys?.includes("Enter")) ??
    find(({ pad, swipe }) => !pad && !swipe) ?? find(() => !pointer);
}
