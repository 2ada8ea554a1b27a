/**
 * Turns keys into a run's input. Most terminals say that a key went down, repeat that after a
 * delay, and never say that it came up. There, each press is held for a time that suits its key.
 */
import type { Action } from "../../../core/kernel/mod.ts";
import type { Plan } from "../../../core/setup.ts";
import {
  createControls,
  type InputSource,
  type PressKind,
  startingHold,
  withDefaults,
} from "../../../core/stage/mod.ts";

export interface TerminalInput extends InputSource {
  /** Whether the run has a use for a key. */
  binds(code: string): boolean;
  /** Holds a key's actions until `release`. */
  press(code: string, timeMs: number): void;
  release(code: string, timeMs: number): void;
  /** Holds a key's actions for a while, since no release will come. */
  pressBriefly(code: string, timeMs: number): void;
  /** The mouse is down at a place in the field, or with none, is up. */
  point(at: { x: number; y: number } | undefined, timeMs: number): void;
  /** Adds what gets past a game's own title screen to a press, which `play` makes. */
  passTitle(press: PressKind, timeMs: number, play?: () => void): void;
  releaseAll(timeMs: number): void;
}

const HOLD_MS = {
  /** Left and right move a little, so that they can be aimed. */
  sideways: 110,
  /** Down outlasts the delay before a key repeats, which is 660 ms at most by default. */
  down: 700,
  /** Any other lasts through the rise of a jump. */
  button: 400,
};
/** Presses this close together are one key repeating, which is let go as soon as they stop. */
const REPEAT_MS = 110;

type HoldKind = keyof typeof HOLD_MS;

interface Binding {
  readonly code: string;
  readonly player: number;
  readonly action: string;
  readonly holdKind: HoldKind;
  pressedMs: number;
  /** When it lets go by itself. */
  untilMs?: number;
}

export function createTerminalInput(plan: Plan): TerminalInput {
  const { actions, players, pointer } = plan;
  const controls = createControls(Object.keys(actions));
  const bindings = Object.entries(withDefaults(actions)).flatMap(([action, declared]) =>
    [declared.keys, declared.secondKeys].flatMap((codes = [], set) =>
      codes.map((code): Binding => {
        const player = players > 1 ? set : 0;
        return { code, player, action, holdKind: holdKindOf(declared), pressedMs: -Infinity };
      })
    )
  );
  const anywhere = Object.keys(actions).find((name) => actions[name].touch === "anywhere");
  const boundTo = (code: string) => bindings.filter((binding) => binding.code === code);

  function set(binding: Binding, down: boolean, timeMs: number): void {
    const { code, player, action } = binding;
    binding.untilMs = undefined;
    controls.set(`${code} ${player} ${action}`, down ? { player, action } : undefined, timeMs);
  }

  function expire(nowMs: number): void {
    for (const binding of bindings) {
      const { untilMs = Infinity } = binding;
      if (untilMs <= nowMs) set(binding, false, untilMs);
    }
  }

  function pressBriefly(binding: Binding, timeMs: number): void {
    const { holdKind, pressedMs, untilMs = 0 } = binding;
    const repeats = timeMs - pressedMs <= REPEAT_MS;
    for (const other of bindings) {
      if (!repeats && ends(binding, other)) set(other, false, timeMs);
    }
    set(binding, true, timeMs);
    binding.pressedMs = timeMs;
    if (!repeats) binding.untilMs = timeMs + HOLD_MS[holdKind];
    else binding.untilMs = Math.max(timeMs + REPEAT_MS, holdKind === "button" ? untilMs : 0);
  }

  return {
    binds: (code) => boundTo(code).length > 0,
    press: (code, timeMs) => boundTo(code).forEach((binding) => set(binding, true, timeMs)),
    release: (code, timeMs) => boundTo(code).forEach((binding) => set(binding, false, timeMs)),
    pressBriefly(code, timeMs) {
      expire(timeMs);
      for (const binding of boundTo(code)) pressBriefly(binding, timeMs);
    },
    point(at, timeMs) {
      const hold = at && { player: 0, action: anywhere, pointer: pointer ? at : undefined };
      controls.set("mouse", hold, timeMs);
    },
    passTitle(press, timeMs, play) {
      controls.set("title", startingHold(plan, press), timeMs);
      play?.();
      controls.set("title", undefined, timeMs);
    },
    releaseAll: controls.releaseAll,
    flush: controls.flush,
    sample(tick, dueMs) {
      expire(dueMs);
      return controls.sample(tick, dueMs);
    },
  };
}

function holdKindOf({ keys = [], secondKeys = [] }: Action): HoldKind {
  const codes = [...keys, ...secondKeys];
  if (codes.includes("ArrowLeft") || codes.includes("ArrowRight")) return "sideways";
  return codes.includes("ArrowDown") ? "down" : "button";
}

/** A new press lets go of Down, of the opposite direction, and of its own button's last press. */
function ends(fresh: Binding, held: Binding): boolean {
  if (fresh.player !== held.player) return false;
  if (fresh.action === held.action) return fresh.holdKind === "button";
  return held.holdKind === "down" ||
    (held.holdKind === "sideways" && fresh.holdKind === "sideways");
}
