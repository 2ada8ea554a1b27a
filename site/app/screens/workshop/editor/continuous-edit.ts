/** A drag rewrites one piece of text many times, and is undone in one step. */

import { isolateHistory } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

export interface ContinuousEdit {
  /** Does nothing once something else has changed the text, as the range is then out of date. */
  write(text: string): void;
  end(): void;
}

export function startContinuousEdit(
  view: Pick<EditorView, "state" | "dispatch">,
  { from, to }: { from: number; to: number },
): ContinuousEdit {
  // The history joins edits that touch each other and are close in time.
  const time = Transaction.time.of(Date.now());
  let { doc } = view.state;
  let isFirst = true;
  return {
    write(insert) {
      if (view.state.doc !== doc || insert === doc.sliceString(from, to)) return;
      const annotations = isFirst ? [time, isolateHistory.of("before")] : time;
      view.dispatch({ changes: { from, to, insert }, annotations });
      doc = view.state.doc;
      to = from + insert.length;
      isFirst = false;
    },
    end() {
      if (!isFirst) view.dispatch({ annotations: isolateHistory.of("full") });
    },
  };
}
