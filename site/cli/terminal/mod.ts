/**
 * A text terminal as a screen and a keyboard. The stage draws on it through the same `Renderer` as
 * on a canvas, and it knows no game.
 * @module
 */
export { type Capabilities, detectCapabilities } from "./capabilities.ts";
export { createFrameTimer, nowMs } from "./clock.ts";
export { type Card, createDisplay, type Display, type Notices } from "./display.ts";
export { createTerminalInput, type TerminalInput } from "./input.ts";
export type { TerminalEvent } from "./events.ts";
export { hasTerminal, openTerminal, type Terminal } from "./tty.ts";
