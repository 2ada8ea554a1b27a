/** Connects the people at this device to a run: their controls, and their touch buttons. */
import type { Person } from "../../../core/platform/browser/mod.ts";
import type { Plan } from "../../../core/setup.ts";
import type { Controls } from "../../../core/stage/mod.ts";
import { WHOLE_SCREEN } from "../../../core/stage/seat.ts";
import { letter } from "../boot/lettering.ts";

export function createPerson({ actions }: Plan, controls: Controls): Person {
  return {
    actions,
    zone: WHOLE_SCREEN,
    hold: (source, timeMs, action) => controls.set(source, { player: 0, action }, timeMs),
  };
}

/** Marks a zone for each action that can be touched. The `anywhere` one's is only a reminder. */
export function layOutPads(container: HTMLElement, people: readonly Person[]): void {
  container.replaceChildren(...people.map(({ actions }, person) => {
    const row = document.createElement("div");
    for (const [action, { label = action, touch = "button" }] of Object.entries(actions)) {
      if (touch === "none") continue;
      const pad = row.appendChild(document.createElement("div"));
      pad.className = `pad lettered ${touch}`;
      Object.assign(pad.dataset, { action, person });
      letter(pad, label.toUpperCase());
    }
    return row;
  }));
}
