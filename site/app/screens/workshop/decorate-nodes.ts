/** Decorates the syntax nodes of one kind that are in view. */

import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";

export function decorateNodes(
  name: string,
  decorate: (state: EditorState, node: SyntaxNode) => Range<Decoration> | undefined,
): Extension {
  return EditorView.decorations.of(({ state, viewport }) => {
    const ranges: Range<Decoration>[] = [];
    syntaxTree(state).iterate({
      ...viewport,
      enter(cursor) {
        const range = cursor.name === name && decorate(state, cursor.node);
        if (range) ranges.push(range);
      },
    });
    return Decoration.set(ranges, true);
  });
}
