/**
 * The browser's devices: the canvas, the screen, and the keyboard, touch and gamepads. Nothing else
 * in `core/` touches the DOM.
 * @module
 */
export { createCanvasRenderer } from "./canvas.ts";
export { watchGamepads } from "./gamepad.ts";
export type { InputTarget, Person } from "./input-target.ts";
export { keyCode, keysOf, RESERVED_KEYS, watchKeyboard } from "./keyboard.ts";
export { watchScreen } from "./screen.ts";
export { createShaper } from "./shaper.ts";
export { commandOf, type KeyPress, latinLabel, shortcutLetter } from "./shortcuts.ts";
export { type BrowserSpeaker, createSpeaker } from "./speaker.ts";
export { watchTouch } from "./touch.ts";
