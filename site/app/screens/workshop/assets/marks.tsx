/** A button in the code, before each definition that has an editor. */
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { render } from "preact";
import { Icon } from "../../../ui/mod.ts";
import { decorateNodes } from "../decorate-nodes.ts";
import { callOf } from "./calls.ts";
import type { Kind } from "./kinds.ts";

type Open = (view: EditorView, position: number) => void;

class Mark extends WidgetType {
  constructor(readonly kind: Kind, readonly open: Open) {
    super();
  }

  override eq(other: Mark): boolean {
    return other.kind === this.kind;
  }

  override toDOM(view: EditorView): HTMLElement {
    const button = document.createElement("button");
    const { edit } = this.kind.words();
    Object.assign(button, { type: "button", className: "asset-mark", tabIndex: -1, title: edit });
    render(<Icon name={this.kind.icon} />, button);
    // A press would put the caret here, and bring a phone's keyboard up.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => this.open(view, view.posAtDOM(button));
    return button;
  }
}

const theme = EditorView.baseTheme({
  ".asset-mark": {
    position: "relative",
    width: "34px",
    height: "22px",
    margin: "0 5px 0 0",
    padding: "0",
    border: "2px solid var(--plum)",
    borderRadius: "var(--corner)",
    color: "var(--plum)",
    background: "var(--accent)",
    verticalAlign: "top",
    cursor: "pointer",
  },
  // More room for a thumb than a line of code has.
  ".asset-mark::after": { content: '""', position: "absolute", inset: "-8px -7px" },
  ".asset-mark svg": { display: "block", height: "16px", margin: "auto", fill: "currentColor" },
});

export function marks(open: Open): Extension {
  return [
    theme,
    decorateNodes("CallExpression", (state, node) => {
      const call = callOf(state, node);
      return call && Decoration.widget({ widget: new Mark(call.kind, open) }).range(node.from);
    }),
  ];
}
