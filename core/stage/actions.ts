/** What each host makes of a run's actions, beyond what their plugins declared. */
import type { Action } from "../kernel/input.ts";
import type { Plan } from "../setup.ts";
import type { Hold } from "./controls.ts";

export type Direction = NonNullable<Action["pad"]>;
/**
 * A press that holds an action, one that only points at the field, or one that means "go on" in any
 * game: Space, Enter or a gamepad's first button.
 */
export type PressKind = "action" | "point" | "confirm";
type Actions = Readonly<Record<string, Action>>;

/** The first of two players has the letters and the second has the arrows. */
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
    // As in the sandbox, any other value is a plugin's own data.
    if (!Object.hasOwn(DIRECTIONS, direction)) {
      return [name, { ...action, pad: undefined, swipe: undefined }];
    }
    const usual = DIRECTIONS[direction];
    const { keys, secondKeys } = action.keys || action.secondKeys ? action : usual;
    const { buttons = usual.buttons, touch = "none" } = action;
    return [name, { ...action, keys, secondKeys, buttons, touch }];
  });
  return Object.fromEntries(entries);
}

/**
 * What a tap or a "confirm" press on a game's own title screen stands for. A direction is
 * the last resort, and is left out for a game that can see the tap itself.
 */
export function startingAction({ actions, pointer }: Plan): string | undefined {
  const find = (suits: (action: Action) => unknown) =>
    Object.keys(actions).find((name) => suits(actions[name]));
  return find(({ touch }) => touch === "anywhere") ??
    find(({ keys }) => keys?.includes("Space") || keys?.includes("Enter")) ??
    find(({ pad, swipe }) => !pad && !swipe) ?? find(() => !pointer);
}

/** What to add to a press, so that it gets past a game's own title screen. */
export function startingHold(plan: Plan, press: PressKind): Hold | undefined {
  if (press === "action") return undefined;
  const middle = { x: plan.field.w / 2, y: plan.field.h / 2 };
  const pointer = plan.pointer && press === "confirm" ? middle : undefined;
  return { player: 0, action: startingAction(plan), pointer };
}
