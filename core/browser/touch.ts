/** Fingers, and the mouse. Each pointer is a source of its own, so any number can be down. */
import { armsAt, swipeOf } from "./gestures.ts";
import type { InputTarget, Person } from "./input-target.ts";

interface Finger {
  /** Whose it is, if it is on the field and not on a control. */
  readonly owner?: Person;
  /** Its press went to a card, so it reaches the game only by dragging. */
  readonly isUsedUp?: boolean;
  move(event: PointerEvent): void;
  lift(timeMs: number): void;
}

/**
 * A press on an element of `surface` with `data-action` and `data-person` holds that action, and
 * one on a `.direction-pad` holds the arms that it is towards. One on a real button or link is left
 * to it. Any other holds the `anywhere` action, points, and may swipe. `signal` removes the
 * listeners that would outlive the surface.
 */
export function watchTouch(
  surface: HTMLElement,
  receiver: InputTarget,
  signal?: AbortSignal,
): void {
  const fingers = new Map<number, Finger>();

  function place({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { x, y, width, height } = surface.getBoundingClientRect();
    return { x: (clientX - x) / width, y: (clientY - y) / height };
  }

  function lift(id: number, timeMs: number): void {
    fingers.get(id)?.lift(timeMs);
    fingers.delete(id);
  }

  function onButton(source: string, person: Person, button: HTMLElement): Finger {
    const { action = "" } = button.dataset;
    // The `anywhere` action's mark is part of the field, where a shop may have something to tap.
    const points = person.actions[action]?.touch === "anywhere";
    return {
      move(event) {
        button.classList.add("held");
        person.hold(source, event.timeStamp, action, points ? place(event) : undefined);
      },
      lift(timeMs) {
        button.classList.remove("held");
        receiver.release(timeMs, source);
      },
    };
  }

  function onPad(source: string, person: Person, pad: HTMLElement): Finger {
    const { x, y, width, height } = pad.getBoundingClientRect();
    const actions = Object.entries(person.actions);
    const arms = actions.flatMap(([, action]) => action.pad ?? []);

    function hold(held: typeof arms, timeMs: number): void {
      pad.dataset.held = held.join(" ");
      for (const [name, action] of actions) {
        if (action.pad && held.includes(action.pad)) person.hold(`${source} ${name}`, timeMs, name);
        else receiver.release(timeMs, `${source} ${name}`);
      }
    }

    return {
      move: ({ clientX, clientY, timeStamp }) =>
        hold(armsAt(clientX - x - width / 2, clientY - y - height / 2, arms), timeStamp),
      lift: (timeMs) => hold([], timeMs),
    };
  }

  /** Without a `start` it only points. */
  function onField(source: string, owner: Person, start?: PointerEvent): Finger {
    const action = start && anywhereOf(owner);
    return {
      owner,
      isUsedUp: !start,
      move(event) {
        const { clientX, clientY, timeStamp } = event;
        owner.hold(source, timeStamp, action, place(event));
        const swipe = start && swipeOf(clientX - start.clientX, clientY - start.clientY);
        if (!swipe) return;
        start = undefined;
        for (const [name, action] of Object.entries(owner.actions)) {
          if (action.swipe !== swipe) continue;
          owner.hold(`${source} ${name}`, timeStamp, name);
          receiver.release(timeStamp, `${source} ${name}`);
        }
      },
      lift: (timeMs) => receiver.release(timeMs, source),
    };
  }

  surface.addEventListener("pointerdown", (event) => {
    const { target, pointerId, timeStamp } = event;
    if (!(target instanceof Element) || target.closest("button, a") || event.button) return;
    // A primary pointer is the only one of its kind that is down, so any others' ends were lost.
    if (event.isPrimary) { for (const id of fingers.keys()) lift(id, timeStamp); }

    const at = place(event);
    const control = target.closest<HTMLElement>("[data-person]");
    const people = receiver.people();
    const person = people[Number(control?.dataset.person)] ??
      people.find(({ zone }) => at.y >= zone.y && at.y < zone.y + zone.h) ?? people[0];
    const holdsAction = control || (person && anywhereOf(person));
    const usedUp = receiver.intercept(timeStamp, holdsAction ? "action" : "point");
    if (!person || (usedUp && control?.dataset.action)) return;
    // A new finger takes over from the same person's last one, whose end may have been lost.
    for (const [id, { owner }] of fingers) if (!control && owner === person) lift(id, timeStamp);

    const source = `pointer${pointerId}`;
    const finger = control
      ? (control.dataset.action ? onButton : onPad)(source, person, control)
      : onField(source, person, usedUp ? undefined : event);
    fingers.set(pointerId, finger);
    // The press that starts a game is no action, but the finger can go on to drag.
    if (!usedUp) finger.move(event);
  });

  addEventListener("pointermove", (event) => fingers.get(event.pointerId)?.move(event), { signal });
  addEventListener("pointerup", (event) => {
    // A quick flick may report no move before its end.
    const finger = fingers.get(event.pointerId);
    if (finger?.owner && !finger.isUsedUp) finger.move(event);
    lift(event.pointerId, event.timeStamp);
  }, { signal });
  addEventListener("pointercancel", (event) => lift(event.pointerId, event.timeStamp), { signal });

  // CSS alone does not stop a long press's menu, nor iOS's loupe and double-tap zoom.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("touchstart", (event) => {
    if (event.target instanceof Element && !event.target.closest("button, a")) {
      event.preventDefault();
    }
  }, { passive: false });
}

function anywhereOf({ actions }: Person): string | undefined {
  return Object.keys(actions).find((name) => actions[name].touch === "anywhere");
}
