/**
 * A text terminal as a screen and a keyboard. The stage draws on it through the same `Renderer` as
 * on a canvas, and it knows no game.
 * @module
 */
export { type Abilities, detectAbilities } from "./abilities.ts";
export { createPacer, nowMs } from "./clock.ts";
export { type Card, createDisplay, type Display, type Notices } from "./display.ts";
export { createHands, type Hands } from "./input.ts";
export type { Report } from "./reports.ts";
export { hasTerminal, openTerminal, type Terminal } from "./tty.ts";
