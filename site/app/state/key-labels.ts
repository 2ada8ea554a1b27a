/** What this person's keyboard has printed at each place, so that AZERTY's A is not called Q. */
import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { type KeyPress, latinLabel } from "../../../core/browser/mod.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";

declare global {
  interface Navigator {
    /** Chromium only. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const LABELS: Kind<Record<string, string>> = {
  key: "keyboard/labels",
  schema: v.record(v.string(), v.string()),
};
/** These go by their names, whatever they type: AZERTY's digits need Shift. */
const NAMED = /^(Digit|Numpad|$)/;

type Modifiers = Pick<KeyboardEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

export interface KeyLabels {
  /** Whether a key has been pressed, which shows that there is a keyboard. */
  readonly wasUsed: ReadonlySignal<boolean>;
  labelOf(code: string): string;
  /** Takes the layout from a browser that tells it. */
  loadLayout(): Promise<void>;
  /** Elsewhere a label is known only once its key has been pressed. Says whether it was news. */
  learn(press: KeyPress & Modifiers): boolean;
}

export function createKeyLabels(store: Pick<LocalStore, "read" | "write">): KeyLabels {
  const layout = signal<ReadonlyMap<string, string>>();
  const wasUsed = signal(false);
  const learnt = () => store.read(LABELS) ?? {};

  function labelOf(code: string): string {
    const name = code.replace(/^(Key|Digit|Arrow)/, "");
    if (NAMED.test(code)) return name;
    return latinLabel(learnt()[code] ?? layout.value?.get(code) ?? "") ?? name;
  }

  return {
    wasUsed,
    labelOf,
    async loadLayout() {
      // It is refused inside a frame.
      layout.value = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    },
    learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }) {
      // The keys of a keyboard on the screen have no places.
      if (code) wasUsed.value = true;
      const label = latinLabel(key);
      if (shiftKey || altKey || ctrlKey || metaKey || NAMED.test(code)) return false;
      if (!label || label === labelOf(code)) return false;
      store.write(LABELS, { ...learnt(), [code]: label });
      return true;
    },
  };
}
