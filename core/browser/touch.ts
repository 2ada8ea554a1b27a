/** Fingers, and the mouse. Each pointer is a source of its own, so any number can be down. */
import type { InputTarget, Person } from "./input-target.ts";

/**
 * A press on an element of `surface` with `data-action` and `data-person` holds that action. One
 * on a real button or link is left to it. Any other holds the `anywhere` action, and points.
 * `signal` removes the listeners that would outlive the surface.
 */
export function watchTouch(
  surface: HTMLElement,
  receiver: InputTarget,
  signal?: AbortSignal,
): void {
  const fingers = new Map<number, { person: Person; action?: string; onPad: boolean }>();

  function place({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { x, y, width, height } = surface.getBoundingClientRect();
    return { x: (clientX - x) / width, y: (clientY - y) / height };
  }

  function lift(id: number, timeMs: number): void {
    if (fingers.delete(id)) receiver.release(timeMs, `pointer${id}`);
  }

  surface.addEventListener("pointerdown", (event) => {
    const { target, pointerId, timeStamp } = event;
    if (!(target instanceof Element) || target.closest("button, a") || event.button) return;
    // A primary pointer is the only one of its kind that is down, so any others' ends were lost.
    if (event.isPrimary) { for (const id of fingers.keys()) lift(id, timeStamp); }
    const usedUp = receiver.intercept(timeStamp);

    const at = place(event);
    const pad = target.closest<HTMLElement>("[data-action]")?.dataset;
    const people = receiver.people();
    const person = people[Number(pad?.person)] ??
      people.find(({ zone }) => at.y >= zone.y && at.y < zone.y + zone.h) ?? people[0];
    if (!person) return;
    const { actions } = person;
    const action = pad?.action ??
      Object.keys(actions).find((name) => actions[name].touch === "anywhere");
    // A new finger takes over from the same person's last one, whose end may have been lost.
    for (const [id, other] of fingers) {
      if (!pad && !other.onPad && other.person === person) lift(id, timeStamp);
    }
    // The press that starts a game is no action, but the finger can go on to drag.
    fingers.set(pointerId, { person, action: usedUp ? undefined : action, onPad: !!pad });
    if (!usedUp) person.hold(`pointer${pointerId}`, timeStamp, action, pad ? undefined : at);
  });

  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger || finger.onPad) return;
    finger.person.hold(`pointer${event.pointerId}`, event.timeStamp, finger.action, place(event));
  }, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => lift(event.pointerId, event.timeStamp), { signal });
  }

  // CSS alone does not stop a long press's menu, nor iOS's loupe and double-tap zoom.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("touchstart", (event) => {
    if (event.target instanceof Element && !event.target.closest("button, a")) {
      event.preventDefault();
    }
  }, { passive: false });
}
