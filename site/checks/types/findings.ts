/** All that the types show to be wrong in one file. */
import type ts from "typescript";
import type { SourceFinding } from "../source/mod.ts";
import { checkCall, isApiCall } from "./calls.ts";
import { createContext } from "./context.ts";
import { checkDiagnostic } from "./diagnostics.ts";
import { checkExpression } from "./expressions.ts";

/** Nobody reads more, and each costs a search for what was meant. */
const MAX_FINDINGS = 100;

export function findMistakes(
  service: ts.LanguageService,
  name: string,
  own?: readonly string[],
): SourceFinding[] {
  const program = service.getProgram();
  const file = program?.getSourceFile(name);
  if (!program || !file) throw new Error(`The type checker was given no file "${name}".`);
  // What follows a missing bracket is misread, and would be blamed for it.
  if (program.getSyntacticDiagnostics(file).length) return [];

  const diagnostics = program.getSemanticDiagnostics(file);
  const context = createContext(program, file, own);
  const checks = [
    ...context.nodes.map((node) => () =>
      isApiCall(context, node) ? checkCall(context, node) : checkExpression(context, node)
    ),
    ...diagnostics.map((diagnostic) => () => checkDiagnostic(context, diagnostic)),
  ];
  const byStart = new Map<number, SourceFinding>();
  for (const check of checks) {
    if (byStart.size >= MAX_FINDINGS) break;
    for (const finding of check()) {
      if (!byStart.has(finding.from)) byStart.set(finding.from, finding);
    }
  }
  return [...byStart.values()].sort((a, b) => a.from - b.from);
}
