/** Gamepads send no button events, so they are polled, but only while one is connected. */
import { actionOfButton, createPadReader, START } from "./gamepad-mapping.ts";
import type { InputTarget } from "./input-target.ts";

let hasHadPad = false;

/** It watches until `signal` aborts. */
export function watchGamepads(receiver: InputTarget, signal?: AbortSignal): void {
  const readers = new Map<string, ReturnType<typeof createPadReader>>();
  let down = new Set<string>();
  let polling = false;

  function buttonsOf(pad: Gamepad): Set<number> {
    const key = `${pad.index} ${pad.id}`;
    const read = readers.get(key) ?? createPadReader();
    readers.set(key, read);
    return read(pad);
  }

  function poll(timeMs: number): void {
    if (signal?.aborted) return;
    // Slots can be empty, and a pad may come back in another one.
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = down;
    down = new Set();
    for (const [order, pad] of pads.entries()) {
      for (const button of buttonsOf(pad)) {
        const source = sourceOf(pad, button);
        down.add(source);
        if (!before.has(source)) press(pad, order, button, timeMs);
      }
    }
    for (const source of before) if (!down.has(source)) receiver.release(timeMs, source);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  function press(pad: Gamepad, order: number, button: number, timeMs: number): void {
    const people = receiver.people();
    const person = people[order % people.length];
    if (!person) return;
    if (button === START) return receiver.command("pause", timeMs);
    const action = actionOfButton(person.actions, button, pad);
    if (!action && button !== 0) return;
    if (receiver.intercept(timeMs, button === 0 ? "confirm" : "action")) return;
    person.hold(sourceOf(pad, button), timeMs, action);
  }

  function startPolling(): void {
    hasHadPad = true;
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  }

  addEventListener("gamepadconnected", startPolling, { signal });
  // A pad is announced once to a page, perhaps before this watcher began.
  if (hasHadPad) startPolling();
}

function sourceOf(pad: Gamepad, button: number): string {
  return `pad${pad.index}.${button}`;
}
