/**
 * Drag a number to change it: with a finger on the number itself, or on a ruler that a tap brings
 * up. A mouse that drags is selecting, so on the number itself it must hold Alt.
 * @module
 */
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { decorateNodes } from "../../decorate-nodes.ts";
import { followDrag } from "./drag.ts";
import { numberAt, type NumberLiteral, numberOf } from "./literal.ts";
import { ruler } from "./ruler.tsx";

/** A digit is narrower than a finger, so a touch this near to one counts. */
const REACH_PX = 8;

const underline = Decoration.mark({ class: "draggable-number" });

function numberUnder(view: EditorView, { clientX: x, clientY: y }: MouseEvent) {
  const isUnder = ({ from, to }: NumberLiteral) => {
    const [start, end] = [view.coordsAtPos(from, 1), view.coordsAtPos(to, -1)];
    return start && end && x > start.left - REACH_PX && x < end.right + REACH_PX &&
      y > start.top - REACH_PX && y < end.bottom + REACH_PX;
  };
  const number = numberAt(view.state, view.posAtCoords({ x, y }, false));
  return number && isUnder(number) ? number : undefined;
}

export const draggableNumbers: Extension = [
  decorateNodes("Number", (state, node) => {
    const number = numberOf(state, node);
    return number && underline.range(number.from, number.to);
  }),
  ruler,
  EditorView.domEventHandlers({
    pointerdown(event, view) {
      const isMouse = event.pointerType === "mouse";
      if (event.button || !event.isPrimary || (isMouse && !event.altKey)) return false;
      const number = numberUnder(view, event);
      // A finger there may be after the caret, or an end of the selection.
      const { from, to } = view.state.selection.main;
      if (!number || (!isMouse && view.hasFocus && from <= number.to && to >= number.from)) {
        return false;
      }
      followDrag(view, number, event, view.scrollDOM);
      return isMouse;
    },
  }),
];
