/** Sends each question to the function that answers it. */
import { createTypeChecker } from "../../../../../checks/types/mod.ts";
import { callHelp, nameHelp } from "./help.ts";
import { type OpenFile, openFile } from "./open-file.ts";
import type { Answer, Manifests, Question, Request, Topic } from "./protocol.ts";
import { rename } from "./rename.ts";
import { suggestionHelp, suggestions } from "./suggestions.ts";

export function createAnswerer(declarations: Record<string, string>, manifests: Manifests) {
  const checker = createTypeChecker(declarations);
  const answerers: { [T in Topic]: (file: OpenFile, question: Question<T>) => Answer<T> } = {
    findings: ({ sources }, { file }) =>
      checker.findings(file, sources.files.map((own) => own.file)),
    suggestions,
    suggestionHelp,
    nameHelp,
    callHelp,
    rename,
  };
  return <T extends Topic>({ topic, question, sources }: Request<T>): Answer<T> => {
    const file = openFile({ checker, manifests, sources }, question.file);
    return file && answerers[topic](file, question);
  };
}
