/** Connects the people at this device to the runs on the stage. */
import type { Person } from "../../../core/browser/mod.ts";
import type { Action, Box } from "../../../core/kernel/mod.ts";
import type { Plan } from "../../../core/setup.ts";
import {
  type Controls,
  type OpenPane,
  type PressKind,
  startingHold,
  WHOLE_SCREEN,
  withDefaults,
} from "../../../core/stage/mod.ts";
import type { Settings } from "../state/mod.ts";

export const TOP_HALF = { x: 0, y: 0, w: 1, h: 0.5 };
export const BOTTOM_HALF = { x: 0, y: 0.5, w: 1, h: 0.5 };

/** The declared actions, with the player's own keys in place of the default ones. */
export function rebound(
  actions: Person["actions"],
  keys: Settings["keys"][string] = {},
): Record<string, Action> {
  const entries = Object.entries(withDefaults(actions));
  return Object.fromEntries(entries.map(([name, action]) => [name, { ...action, ...keys[name] }]));
}

/** The one or two people who play a pane's run. Of two, the first has the bottom of the screen. */
export function peopleAt({ pane, frames }: OpenPane, controls: Controls, keys: Settings["keys"]) {
  const { area = WHOLE_SCREEN, run: { plan } } = pane;
  const zones: Box[] = plan.players > 1 ? [BOTTOM_HALF, TOP_HALF] : [area];
  return zones.map((zone, player): Person => ({
    actions: rebound(plan.actions, keys[plan.game]),
    zone,
    opposite: player > 0,
    hold(source, timeMs, action, at) {
      const { camera } = frames.current;
      const pointer = plan.pointer && at
        ? {
          x: camera.x + (at.x - area.x) / area.w * camera.w,
          y: camera.y + (at.y - area.y) / area.h * camera.h,
        }
        : undefined;
      controls.set(source, { player, action, pointer }, timeMs);
    },
  }));
}

/** Makes sure that a press gets past a game's own title screen. Call it as the press is heard. */
export function passTitle(controls: Controls, plan: Plan, press: PressKind, timeMs: number): void {
  controls.set("title", startingHold(plan, press), timeMs);
  // It lets go once the press itself has been added, so that the game sees both in one tick.
  queueMicrotask(() => controls.set("title", undefined, timeMs));
}
