/** Asks the type checker about the file in the editor. */
import { type EditorState, Facet } from "@codemirror/state";
import { project } from "../project.ts";
import type { Checker } from "./checker.ts";
import type { Answer, Question, Topic } from "./worker/mod.ts";

export const typeChecker = Facet.define<Checker, Checker>({ combine: ([checker]) => checker });

export const fileOf = (state: EditorState) => state.facet(project).current();

/** The answer is about the text of `state`, which may have been edited by the time it comes. */
export function ask<T extends Topic>(
  state: EditorState,
  topic: T,
  question: Question<T>,
): Promise<Answer<T>> {
  const open = state.facet(project);
  // The project hears of an edit only after the editor's own extensions have.
  const files = open.files().map(({ file, source }) => (
    { file, source: file === question.file ? state.doc.toString() : source }
  ));
  const importable = open.importable().map(({ file, source }) => ({ file, source }));
  return state.facet(typeChecker).ask({ topic, question, sources: { files, importable } });
}
