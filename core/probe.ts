/** How a plugin shows its workings to the debug tools. Nothing calls a probe while they are off. */
import type { Pen } from "./frame/pen.ts";
import type { Box } from "./kernel/boxes.ts";
import { defineSlot, type Slot } from "./kernel/slots.ts";

/** Shows one plugin's state. Its functions get that state, and must change nothing. */
export interface Probe {
  /** The name of the plugin whose state it shows. */
  readonly plugin: string;
  /** Numbers for the overlay and the log, by name. It is asked after each tick. */
  read?(state: object): Readonly<Record<string, number>>;
  /** The part of a box in the state that collides, or `undefined` for none. Default: all of it. */
  hitbox?(box: Box, state: object): Box | undefined;
  /** Draws what else should be seen with the hitboxes, such as shapes and contacts. */
  draw?(state: object, pen: Pen): void;
}

/** Adds a probe for the debug tools. List it in a plugin's `adds`. */
export const probe: Slot<Probe> = /* @__PURE__ */ defineSlot("probe");
