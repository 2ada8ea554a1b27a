/** Gamepads send no button events, so they are polled, but only while one is connected. */
import type { Hands } from "./hands.ts";

const START_BUTTON = 9;
/** The left stick doubles as the direction pad: each button's axis and sign. */
const STICK: Record<number, [number, number]> = {
  12: [1, -1],
  13: [1, 1],
  14: [0, -1],
  15: [0, 1],
};
const STICK_THRESHOLD = 0.5;

export function watchGamepads(hands: Hands): void {
  let down = new Set<string>();
  let polling = false;

  function poll(timeMs: number): void {
    // Slots can be empty, and a pad may come back in another one.
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = down;
    down = new Set();
    pads.forEach((pad, order) =>
      pad.buttons.forEach(({ pressed }, button) => {
        const [axis, sign] = STICK[button] ?? [0, 0];
        if (!pressed && !(pad.axes[axis] * sign > STICK_THRESHOLD)) return;
        const source = `pad${pad.index}.${button}`;
        down.add(source);
        if (!before.has(source)) press(source, order, button, timeMs);
      })
    );
    for (const source of before) if (!down.has(source)) hands.release(timeMs, source);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  function press(source: string, order: number, button: number, timeMs: number): void {
    const people = hands.people();
    const person = people[order % people.length];
    if (!person) return;
    if (button === START_BUTTON) return hands.command("pause", timeMs);
    const { actions } = person;
    const action = Object.keys(actions).find((name) => actions[name].buttons?.includes(button));
    if ((action || button === 0) && !hands.intercept(timeMs)) person.hold(source, timeMs, action);
  }

  addEventListener("gamepadconnected", () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  });
}
