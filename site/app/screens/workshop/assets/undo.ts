/** Applies an editor's edits, and undoes them. One step may change several of the project's files. */
import { isolateHistory, redo, undo, undoDepth } from "@codemirror/commands";
import { ChangeSet, type EditorState, Text, type TransactionSpec } from "@codemirror/state";
import { t } from "../../../../languages/mod.ts";
import { project } from "../project.ts";
import type { Edit } from "./edits.ts";

interface Step {
  /** How many entries of the code editor's own history it made. */
  entries: number;
  /** What it changed in other files, the oldest first. */
  readonly elsewhere: { file: string; changes: ChangeSet; inverse: ChangeSet }[];
}

export interface UndoStack {
  /** Throws, and changes nothing, if an edit is to a file of another project. */
  apply(edits: readonly Edit[], join?: boolean): void;
  undo(): void;
  redo(): void;
  /** Call it when something else has changed the text, as Undo would then take back that instead. */
  forget(): void;
  canUndo(): boolean;
  canRedo(): boolean;
}

export function createUndoStack(
  view: { readonly state: EditorState; dispatch(spec: TransactionSpec): void },
): UndoStack {
  const open = view.state.facet(project);
  const done: Step[] = [];
  const undone: Step[] = [];

  function changesElsewhere(edits: readonly Edit[]): Step["elsewhere"] {
    const files = new Set(edits.map(({ file }) => file));
    files.delete(open.current());
    return [...files].map((file) => {
      const source = open.files().find((each) => each.file === file)?.source;
      if (source === undefined) {
        throw new Error(t("That is written in {file}, which is not in this project.", { file }));
      }
      const changes = ChangeSet.of(edits.filter((edit) => edit.file === file), source.length);
      return { file, changes, inverse: changes.invert(Text.of(source.split("\n"))) };
    });
  }

  return {
    apply(edits, join = false) {
      if (edits.length === 0) return;
      const elsewhere = changesElsewhere(edits);
      const joins = join && done.length > 0 && undone.length === 0;
      if (!joins) done.push({ entries: 0, elsewhere: [] });
      undone.length = 0;
      const step = done[done.length - 1];
      step.elsewhere.push(...elsewhere);
      for (const { file, changes } of elsewhere) open.edit(file, changes);

      const changes = edits.filter(({ file }) => file === open.current());
      if (changes.length === 0) return;
      const depth = undoDepth(view.state);
      // CodeMirror's history joins this kind of event to the last, however far apart they are.
      if (step.entries > 0) view.dispatch({ changes, userEvent: "input.type.compose" });
      else view.dispatch({ changes, annotations: isolateHistory.of("before") });
      if (step.entries === 0 || undoDepth(view.state) > depth) step.entries++;
    },
    undo() {
      const step = done.pop();
      if (!step) return;
      undone.push(step);
      for (let entry = 0; entry < step.entries; entry++) undo(view);
      for (const { file, inverse } of step.elsewhere.toReversed()) open.edit(file, inverse);
    },
    redo() {
      const step = undone.pop();
      if (!step) return;
      done.push(step);
      for (const { file, changes } of step.elsewhere) open.edit(file, changes);
      for (let entry = 0; entry < step.entries; entry++) redo(view);
    },
    forget() {
      done.length = undone.length = 0;
    },
    canUndo: () => done.length > 0,
    canRedo: () => undone.length > 0,
  };
}
