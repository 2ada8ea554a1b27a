/** What the input devices report to. */
import type { Box } from "../kernel/boxes.ts";
import type { Action } from "../kernel/input.ts";
import type { PressKind } from "../stage/actions.ts";
import type { Command } from "./shortcuts.ts";

/** Someone who is playing on this device. */
export interface Person {
  readonly actions: Readonly<Record<string, Action>>;
  /** Where their touches land, in fractions of the play area. */
  readonly zone: Readonly<Box>;
  /** They sit at the top of the screen, facing the other person. */
  readonly opposite?: boolean;
  /** A key, finger or button is down: on an action, at a place in the play area, or both. */
  hold(source: string, timeMs: number, action?: string, at?: { x: number; y: number }): void;
}

export interface InputTarget {
  /** One person, or two. None while a menu has the devices. */
  people(): readonly Person[];
  /** Offers a fresh press to the screens around the game. True means that one has used it up. */
  intercept(timeMs: number, press: PressKind): boolean;
  /** A source has let go. With no source, all have. */
  release(timeMs: number, source?: string): void;
  command(name: Command, timeMs: number): void;
}
