/** The strip under the code that changes the number which was tapped. */

import { isolateHistory } from "@codemirror/commands";
import { type EditorState, type Extension, Prec, StateField } from "@codemirror/state";
import { type EditorView, type Panel, showPanel } from "@codemirror/view";
import { render } from "preact";
import { t } from "../../../../../languages/mod.ts";
import { followDrag } from "./drag.ts";
import { numberAt, type NumberLiteral, textAfter } from "./literal.ts";

/** The strip may appear under a finger, between the two taps that select a word. */
const DOUBLE_TAP_MS = 400;

function numberAtCaret(state: EditorState): NumberLiteral | undefined {
  const { from, to } = state.selection.main;
  const number = numberAt(state, from);
  return number && to <= number.to ? number : undefined;
}

/** Someone who is typing has no use for it, and needs the room. */
const isShown = StateField.define<boolean>({
  create: () => false,
  update(shown, change) {
    if (change.isUserEvent("input") || change.isUserEvent("delete")) return false;
    // A phone reports a tap as a plain change of selection.
    return (shown || change.isUserEvent("select")) && numberAtCaret(change.state) !== undefined;
  },
});

function createRuler(view: EditorView): Panel {
  const dom = document.createElement("div");
  const shownAtMs = performance.now();

  function update(): void {
    const number = numberAtCaret(view.state);
    if (!number) return;
    const step = (way: number) => ({ timeStamp, detail }: MouseEvent) => {
      if (detail > 1 && timeStamp - shownAtMs < DOUBLE_TAP_MS) return;
      const changes = { from: number.from, to: number.to, insert: textAfter(number, way, 1) };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    };
    render(
      // A press would move the focus, and the keyboard would close with it.
      <div class="number-ruler" onMouseDown={(event) => event.preventDefault()}>
        <button type="button" aria-label={t("Decrease")} onClick={step(-1)}>−</button>
        <div
          onPointerDown={(event) =>
            !event.button && followDrag(view, number, event, event.currentTarget)}
        >
          <span>
            {t("Drag here to change")} <output>{number.text}</output>
          </span>
        </div>
        <button type="button" aria-label={t("Increase")} onClick={step(1)}>+</button>
      </div>,
      dom,
    );
  }
  update();
  return { dom, update, destroy: () => render(null, dom) };
}

/** Its precedence puts it above the row of keys, which then stays where it is. */
export const ruler: Extension = [
  isShown,
  Prec.high(showPanel.from(isShown, (shown) => shown ? createRuler : null)),
];
