/**
 * A swatch beside each colour in the code. A tap on it opens a picker.
 * @module
 */
import type { Extension } from "@codemirror/state";
import { Decoration, type EditorView, keymap, WidgetType } from "@codemirror/view";
import { cssColour } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { decorateNodes } from "../../decorate-nodes.ts";
import { colourAt, colourOf } from "./literal.ts";
import { pickColour } from "./picker.tsx";

function pickAt(view: EditorView, position: number): boolean {
  const colour = colourAt(view.state, position);
  if (colour) pickColour(view, colour);
  return colour !== undefined;
}

class Swatch extends WidgetType {
  constructor(readonly colour: string) {
    super();
  }

  override eq(other: Swatch): boolean {
    return other.colour === this.colour;
  }

  override toDOM(view: EditorView): HTMLElement {
    const button = document.createElement("button");
    button.className = "colour-swatch";
    button.tabIndex = -1;
    button.title = button.ariaLabel = t("Change the colour {colour}", { colour: this.colour });
    button.style.setProperty("--colour", cssColour(this.colour));
    // A press would focus the code, and raise a phone's keyboard.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => pickAt(view, view.posAtDOM(button));
    return button;
  }
}

export const colourSwatches: Extension = [
  decorateNodes("String", (state, node) => {
    const colour = colourOf(state, node);
    return colour &&
      Decoration.widget({ widget: new Swatch(colour.text), side: 1 }).range(node.from);
  }),
  keymap.of([{ key: "Alt-Enter", run: (view) => pickAt(view, view.state.selection.main.head) }]),
];
