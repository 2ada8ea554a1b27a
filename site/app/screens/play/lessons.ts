/** What a new player is taught. It only reads the inputs, so it can never change a run. */
import { type InputChange, POINTING } from "../../../../core/kernel/mod.ts";
import { t } from "../../../languages/mod.ts";

export interface Lesson {
  /** Stored, once it is learnt. */
  readonly id: string;
  /** The action whose key it names, where there is a keyboard. */
  readonly action: string;
  byTouch(): string;
  byKey(key: string): string;
  /** `actions` are the run's, in the order of their bits. */
  isShownBy(recording: readonly InputChange[], actions: readonly string[]): boolean;
}

/** A jump that is held for this long is plainly higher than a tap's. */
const HOLD_TICKS = 12;
/** In field units. */
const DRAG_DISTANCE = 40;

const JUMP: Lesson = {
  id: "jump",
  action: "jump",
  byTouch: () => t("Tap to jump"),
  byKey: (key) => t("Press {key} to jump", { key }),
  isShownBy: (recording, actions) => longestPress(recording, actions.indexOf("jump")) > 0,
};

const HOLD: Lesson = {
  id: "hold",
  action: "jump",
  byTouch: () => t("Hold to jump higher"),
  byKey: (key) => t("Hold {key} to jump higher", { key }),
  isShownBy: (recording, actions) => longestPress(recording, actions.indexOf("jump")) >= HOLD_TICKS,
};

const DUCK: Lesson = {
  id: "duck",
  action: "duck",
  byTouch: () => t("Hold DUCK to get under things"),
  byKey: (key) => t("Hold {key} to duck", { key }),
  isShownBy: (recording, actions) => longestPress(recording, actions.indexOf("duck")) > 0,
};

const DRAG: Lesson = {
  id: "drag",
  action: "left",
  byTouch: () => t("Drag left and right to move"),
  byKey: (key) => t("Drag to move, or try {key}", { key }),
  isShownBy(recording) {
    const places = recording.flatMap(({ input: [bits, x] }) => bits & POINTING ? [x] : []);
    return places.some((x) => Math.abs(x - places[0]) >= DRAG_DISTANCE) ||
      recording.some(({ input: [bits] }) => bits & ~POINTING);
  },
};

/** By game, in the order that they are taught. */
export const LESSONS = new Map<string, readonly Lesson[]>([
  ["runner", [JUMP, HOLD, DUCK]],
  ["pong", [DRAG]],
]);

/** In ticks. A press that has not ended counts up to the last change of input. */
function longestPress(recording: readonly InputChange[], bit: number): number {
  let longest = 0;
  let pressedTick: number | undefined;
  for (const { tick, input: [bits] } of recording) {
    const isDown = Boolean(bits & 1 << bit);
    if (isDown) pressedTick ??= tick;
    if (pressedTick !== undefined) longest = Math.max(longest, tick - pressedTick, 1);
    if (!isDown) pressedTick = undefined;
  }
  return longest;
}
