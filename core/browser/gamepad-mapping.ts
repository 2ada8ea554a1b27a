/** Reads any gamepad as if it had the standard buttons, which are what actions are bound to. */
import type { Action } from "../kernel/input.ts";

export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export const START = 9;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** Xbox pads without a mapping have 11 buttons. On them, and on pads with 8, Start is this one. */
const OTHER_START = { button: 7, buttonCounts: [8, 11] };
/** The second face button and the shoulders, for a pad whose directions may not be found. */
const SPARE_DIRECTIONS: Record<number, number | undefined> = { 1: DOWN, 4: LEFT, 5: RIGHT };

const STICK_THRESHOLD = 0.5;
/** How far from its exact value a switch may read, when it is reported as an axis. */
const SWITCH_TOLERANCE = 0.05;
/** Two sticks. A hat comes after them. */
const STICK_AXES = 4;
/** Windows and macOS report a hat on this one axis: clockwise from -1 to 1, and above 1 at rest. */
const HAT_AXIS = 9;
const HAT_POSITIONS = [
  [UP],
  [UP, RIGHT],
  [RIGHT],
  [DOWN, RIGHT],
  [DOWN],
  [DOWN, LEFT],
  [LEFT],
  [UP, LEFT],
];

/** Gives the standard buttons that are down. It learns one pad's axes, so each pad needs its own. */
export function createPadReader(): (pad: PadState) => Set<number> {
  // A trigger looks like a hat held up or left, but it rests at -1 and passes through fractions.
  const leftRest = new Set<number>();
  const analogue = new Set<number>();

  function readSwitch(axes: PadState["axes"], axis: number): number {
    const value = axes[axis];
    if (Math.abs(value - Math.round(value)) > SWITCH_TOLERANCE) analogue.add(axis);
    if (value > -STICK_THRESHOLD) leftRest.add(axis);
    return leftRest.has(axis) && !analogue.has(axis) ? value : 0;
  }

  function readHat(axes: PadState["axes"]): number[] {
    if (axes.length === HAT_AXIS + 1) return hatDirections(axes[HAT_AXIS]);
    if (axes.length <= STICK_AXES) return [];
    // Linux reports a hat as the last two axes.
    return directions(readSwitch(axes, axes.length - 2), readSwitch(axes, axes.length - 1));
  }

  return (pad) => {
    const pressed = pad.buttons.flatMap(({ pressed }, button) => pressed ? [button] : []);
    const stick = directions(pad.axes[0], pad.axes[1]);
    if (hasDirectionButtons(pad)) return new Set([...pressed, ...stick]);

    const hasOtherStart = OTHER_START.buttonCounts.includes(pad.buttons.length);
    const buttons = pressed.filter((button) => button < UP)
      .map((button) => hasOtherStart && button === OTHER_START.button ? START : button);
    return new Set([...buttons, ...stick, ...readHat(pad.axes)]);
  };
}

/** A spare button stands in for a direction only if no action has that button for itself. */
export function actionOfButton(
  actions: Readonly<Record<string, Action>>,
  button: number,
  pad: PadState,
): string | undefined {
  const boundTo = (wanted: number) =>
    Object.keys(actions).find((name) => actions[name].buttons?.includes(wanted));
  const direction = hasDirectionButtons(pad) ? undefined : SPARE_DIRECTIONS[button];
  return boundTo(button) ?? (direction === undefined ? undefined : boundTo(direction));
}

/** Without the standard mapping, buttons 12 to 15 could be anything. */
function hasDirectionButtons({ mapping, buttons }: PadState): boolean {
  return mapping === "standard" && buttons.length > RIGHT;
}

function directions(x = 0, y = 0): number[] {
  const held = [];
  if (Math.abs(x) > STICK_THRESHOLD) held.push(x < 0 ? LEFT : RIGHT);
  if (Math.abs(y) > STICK_THRESHOLD) held.push(y < 0 ? UP : DOWN);
  return held;
}

function hatDirections(value: number): number[] {
  const position = (value + 1) / 2 * (HAT_POSITIONS.length - 1);
  // Until its first report the axis reads 0, which is between two positions.
  if (Math.abs(position - Math.round(position)) > SWITCH_TOLERANCE) return [];
  return HAT_POSITIONS[Math.round(position)] ?? [];
}
