/** Long lines wrap under their own indentation, so that code keeps its shape on a narrow screen. */

import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** How much further in than its first row the rest of a line starts. */
const HANG_COLUMNS = 2;
/** Any deeper, and a phone would have no room left for the words. */
const MAX_HANG_COLUMNS = 14;

function indentsInView({ state, viewport }: EditorView): DecorationSet {
  const indents = [];
  const last = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
    const { from, text } = state.doc.line(number);
    const depth = countColumn(text, state.tabSize, text.search(/\S|$/));
    const style = `--hang: ${Math.min(depth + HANG_COLUMNS, MAX_HANG_COLUMNS)}ch`;
    indents.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(indents);
}

export const hangingIndents: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(indentsInView),
];
