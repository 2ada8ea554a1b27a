/** The touch controls over a game. `watchTouch` finds them by their `data-person`. */
import type { Person } from "../../../core/browser/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { letter } from "../boot/mod.ts";

/** Makes a row of controls for each person. The `anywhere` action's mark is only a reminder. */
export function layOutPads(container: HTMLElement, people: readonly Person[]): void {
  const rows = people.toSorted((a, b) => a.zone.y - b.zone.y).map((person) => {
    const row = document.createElement("div");
    const owner = { person: people.indexOf(person) };
    const arms = new Set(Object.values(person.actions).flatMap(({ pad }) => pad ?? []));
    let buttons: HTMLElement = row;
    if (arms.size) {
      row.className = person.opposite ? "with-pad opposite" : "with-pad";
      const pad = addPart(row, "direction-pad", owner);
      for (const arm of arms) addPart(pad, `arm ${arm}`);
      buttons = addPart(row, "pad-buttons");
    }
    const hasButton = Object.values(person.actions).some(({ touch = "button" }) =>
      touch === "button"
    );
    for (const [action, { label, touch = "button" }] of Object.entries(person.actions)) {
      // Among a pad's buttons, a reminder would look like one more.
      if (touch === "none" || (touch === "anywhere" && arms.size && hasButton)) continue;
      const kind = touch === "anywhere" ? "pad lettered anywhere" : "pad lettered";
      const button = addPart(buttons, kind, { action, ...owner });
      letter(button, titleOf({ name: action, title: label }).toUpperCase());
    }
    return row;
  });
  container.replaceChildren(...rows);
}

function addPart(parent: HTMLElement, className: string, data = {}): HTMLElement {
  const part = parent.appendChild(document.createElement("div"));
  part.className = className;
  Object.assign(part.dataset, data);
  return part;
}
