import type { Action } from "../kernel/input.ts";
import type { InputTarget } from "./input-target.ts";
import { commandOf } from "./shortcuts.ts";

/** These start a game even if it binds neither, but they belong to a focused button first. */
const CONFIRM = ["Space", "Enter"];

/** Keys that cannot be given to an action, besides the shortcuts. */
export const RESERVED_KEYS = ["Tab", "F1", "F2", "F3", "F4"];

/** With a `scope`, keys count only while that element has the focus, even in a dialog. */
export function watchKeyboard(receiver: InputTarget, scope?: HTMLElement): void {
  const heard: GlobalEventHandlers = scope ?? self;
  heard.addEventListener("keydown", (event) => {
    const { target, timeStamp } = event;
    const code = keyCode(event);
    const people = receiver.people();
    const within = (selector: string) =>
      target instanceof Element ? target.closest(selector) : null;
    if (!people.length || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target !== scope && within("input, textarea, select, [contenteditable], dialog")) return;
    // A button that has just been hidden keeps the focus for a moment, so only a shown one counts.
    if (CONFIRM.includes(code) && within("button, a")?.getClientRects().length) return;

    const bound = people.flatMap((person, index) =>
      Object.keys(person.actions)
        .filter((name) => keysOf(person.actions[name], index, people.length).includes(code))
        .map((name) => ({ person, name }))
    );
    const command = commandOf({ code, key: event.key }, bound.length > 0);
    if (!bound.length && !command && !CONFIRM.includes(code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (command) return receiver.command(command, timeStamp);
    if (receiver.intercept(timeStamp, CONFIRM.includes(code) ? "confirm" : "action")) return;
    // Two plugins' actions may share a key, so each is a source of its own.
    for (const { person, name } of bound) person.hold(`${code} ${name}`, timeStamp, name);
  });
  heard.addEventListener("keyup", (event) => {
    for (const name of receiver.people().flatMap(({ actions }) => Object.keys(actions))) {
      receiver.release(event.timeStamp, `${keyCode(event)} ${name}`);
    }
  });
  // A key that comes up in another window sends no event to this one.
  heard.addEventListener("blur", (event) => receiver.release(event.timeStamp));
}

/** The keys with which a person does an action. Someone who plays alone has both sets. */
export function keysOf(action: Action, person: number, people: number): readonly string[] {
  const { keys = [], secondKeys = [] } = action;
  return people === 1 ? [...keys, ...secondKeys] : person ? secondKeys : keys;
}

/** `code` can be empty on Android, and then `key` stands in. */
export function keyCode({ code, key = "" }: KeyboardEvent): string {
  if (code) return code;
  if (key === " ") return "Space";
  if (/^\d$/.test(key)) return `Digit${key}`;
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}
