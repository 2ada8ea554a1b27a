/** The bar, which is beside the play area and so is never a jump, and the overlay, which is on it. */
import type { Statistics } from "../../../../../core/debug/mod.ts";
import type { Booted } from "../../../boot/mod.ts";

const BUTTONS = {
  hitboxes: ["Boxes", "F1"],
  slow: ["0.3×", "F2"],
  play: ["1×", "Shift+F4"],
  fast: ["2×", "F3"],
  step: ["Step", "F4"],
  overlay: ["Stats"],
  close: ["Off"],
};

export type Button = keyof typeof BUTTONS;

export interface Panel {
  showPressed(pressed: Readonly<Record<Exclude<Button, "close">, boolean>>): void;
  showStatistics(statistics: Statistics): void;
  remove(): void;
}

export function createPanel(page: Booted["page"], onPress: (button: Button) => void): Panel {
  const bar = element("nav", { className: "debug-bar", ariaLabel: "Debug tools" });
  const overlay = element("dl", { className: "debug-overlay" });
  const buttons = new Map<string, HTMLButtonElement>();

  let name: Button;
  for (name in BUTTONS) {
    const [textContent, title = ""] = BUTTONS[name];
    const press = onPress.bind(null, name);
    const button = element("button", { className: "button", textContent, title });
    // A second finger makes no click while the first holds a jump. Nor must this take the focus,
    // since a focused button would take the next Space.
    button.onpointerdown = (event) => {
      event.preventDefault();
      press();
    };
    button.onclick = ({ detail: clicks }) => clicks || press();
    buttons.set(name, bar.appendChild(button));
  }
  page.main.after(bar);
  page.safeArea.prepend(overlay);
  page.main.classList.add("debugging");

  return {
    showPressed(pressed) {
      for (const [name, on] of Object.entries(pressed)) {
        const button = buttons.get(name);
        if (button && button.ariaPressed !== `${on}`) button.ariaPressed = `${on}`;
      }
      if (overlay.hidden === pressed.overlay) overlay.hidden = !pressed.overlay;
    },
    showStatistics({ frame, dtMs, workMs, commands, events, assets, readings, costs }) {
      const counts = { "draw commands": commands, events, "assets cached": assets };
      // A still picture follows no other, so it has no frame time.
      const spell = (ms: number) => dtMs ? `${ms.toFixed(1)} ms` : "–";
      const times = { "frame time": spell(dtMs), work: spell(workMs) };
      overlay.replaceChildren(
        ...Object.entries({ frame, ...times, ...counts }).map((entry) => row("host", ...entry)),
        ...Object.entries(readings).map((entry) => row("reading", ...entry)),
        ...costs.map(([account, ms]) =>
          row("cost", account.replace(/^.*?\//, "· "), `${Math.round(ms * 1000)} µs`)
        ),
      );
    },
    remove() {
      bar.remove();
      overlay.remove();
      page.main.classList.remove("debugging");
    },
  };
}

function row(className: string, name: string, value: string | number): HTMLElement {
  const line = element("div", { className });
  line.append(element("dt", { textContent: name }), element("dd", { textContent: `${value}` }));
  return line;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
