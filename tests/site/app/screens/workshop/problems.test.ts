import assert from "node:assert/strict";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  problemNotes,
  setProblems,
  shownProblems,
} from "../../../../../site/app/screens/workshop/editor/problems.ts";

const FAILURE = { line: 2, severity: "error", message: "The run failed." };
const failed = EditorState.create({ doc: "one();\ntwo();", extensions: problemNotes })
  .update({ effects: setProblems.of([FAILURE]) }).state;

function notesAfter(change): string[] {
  const { linted, unexplained } = shownProblems(failed.update(change).state);
  return [...linted, ...unexplained].map(({ severity, message }) => `${severity}: ${message}`);
}

const warningAt = (from: number) =>
  setDiagnostics(failed, [{ from, to: from + 3, severity: "warning", message: "A typo." }]);

Deno.test("a warning on the line where a run failed is its only note, and is an error", () => {
  assert.deepEqual(notesAfter(warningAt(7)), ["error: A typo."]);
  assert.deepEqual(notesAfter(warningAt(0)), ["warning: A typo.", "error: The run failed."]);
});

Deno.test("a run's failure goes once its code is edited, or any fix is tapped", () => {
  const above = { changes: { from: 0, insert: "zero();\n" } };
  assert.deepEqual(notesAfter(above), ["error: The run failed."]);
  assert.deepEqual(notesAfter({ ...above, userEvent: "repair" }), []);
  assert.deepEqual(notesAfter({ changes: { from: 9, insert: "x" } }), []);
});
