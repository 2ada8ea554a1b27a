/** Finds misspelt names. It reports only what is certain: correct code must never be marked. */
import type { Diagnostic } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { suggest } from "../../../../../core/suggest.ts";
import { memberOf, namesIn } from "../../../../manual/mod.ts";
import { t } from "../../../../languages/mod.ts";
import { type File, importPathOf, textOf, wordOf } from "./file.ts";
import { ownerOf } from "./help.ts";
import { openFile, type Project } from "./project.ts";
import { allActions, wordsFor } from "./words.ts";

interface Typo {
  /** Such as `There is no action "jmup".` */
  readonly problem: string;
  readonly meant?: string;
}

export function findTypos(project: Project, state: EditorState): Diagnostic[] {
  const file = openFile(project, state, { guesses: false });
  const leaves: SyntaxNode[] = [];
  file.top.cursor().iterate(({ node }) => {
    if (!node.firstChild) leaves.push(node);
  });
  const added = addedFields(file, leaves);

  return leaves.flatMap((node): Diagnostic[] => {
    const isString = node.name === "String";
    const typo = isString
      ? typoInString(file, node)
      : node.parent?.name === "ImportGroup"
      ? typoInImport(file, node)
      : typoInProperty(file, node, added);
    if (!typo) return [];

    const { problem, meant } = typo;
    const from = node.from + Number(isString);
    const place = { from, to: from + wordOf(file, node).length, severity: "error" } as const;
    if (!meant) return [{ ...place, message: problem }];
    return [{
      ...place,
      message: `${problem} Did you mean "${meant}"?`,
      actions: [{
        name: t("Change to {word}", { word: meant }),
        apply: (view, from, to) => view.dispatch({ changes: { from, to, insert: meant } }),
      }],
    }];
  });
}

function typoInString(file: File, node: SyntaxNode): Typo | undefined {
  const typed = wordOf(file, node);
  const found = wordsFor(file, node);
  // Any CSS colour will do, and "pink" is one typo from "ink".
  if (!typed || !found || found.kind === "colour" || found.words.includes(typed)) return undefined;
  if (found.kind === "action" && allActions(file).includes(typed)) return undefined;
  const meant = suggest(typed, found.words);
  // The sandbox has the last word on paths to other guests, which it spells more freely.
  const isGuest = found.kind === "module" && typed.startsWith(".");
  if (isGuest && (!meant || meant.replace(/\.\w+$/, "") === typed.replace(/\.\w+$/, ""))) return;
  if (meant || found.kind === "module") {
    return { problem: `There is no ${found.kind} "${typed}".`, meant };
  }
}

function typoInImport(file: File, node: SyntaxNode): Typo | undefined {
  if (!node.name.startsWith("Variable") || node.prevSibling?.name === "as") return undefined;
  const typed = textOf(file, node);
  const path = importPathOf(file, node);
  const module = file.module(path);
  if (!module || module.open || namesIn(module).includes(typed)) return undefined;
  return { problem: `"${path}" has no "${typed}".`, meant: suggest(typed, namesIn(module)) };
}

function typoInProperty(file: File, node: SyntaxNode, added: Set<string>): Typo | undefined {
  const typed = textOf(file, node);
  const owner = ownerOf(file, node);
  if (!owner?.members || owner.open || owner.element || owner.parameters) return undefined;
  if (namesIn(owner).includes(typed) || typed in Object.prototype) return undefined;

  const isKnob = node.name === "PropertyName" &&
    namesIn(memberOf(owner, "tuning")?.type).includes(typed);
  const meant = isKnob ? `tuning.${typed}` : suggest(typed, namesIn(owner));
  if (node.name === "PropertyDefinition") {
    // An entity may be given with more fields than are asked for, and "z" is one typo from "x".
    if (!meant || meant.length < 3) return undefined;
    const isHook = owner.members.some(({ name, kind }) => name === meant && kind === "method");
    return { problem: `There is no ${isHook ? "hook" : "field"} "${typed}".`, meant };
  }
  const isService = /^(Game|Pen|GameInput|PlayerInput)$/.test(owner.name ?? "");
  if (!isService && (!meant || meant.length < 3 || added.has(typed))) return undefined;
  return { problem: `${textOf(file, subjectOf(node)) || "This"} has no "${typed}".`, meant };
}

function subjectOf(name: SyntaxNode): SyntaxNode | null {
  return name.parent?.name === "MemberExpression" ? name.parent.firstChild : null;
}

/** JavaScript may give data new fields: those that the file defines, or both sets and reads. */
function addedFields(file: File, leaves: readonly SyntaxNode[]): Set<string> {
  const named = (type: string) => leaves.filter(({ name }) => name === type);
  const operatorAfter = (node: SyntaxNode) => textOf(file, node.parent?.nextSibling);
  const isSet = (node: SyntaxNode) => /^(\?\?|\|\|)?=$/.test(operatorAfter(node));
  const uses = named("PropertyName");
  const read = new Set(uses.filter((node) => !isSet(node)).map((node) => textOf(file, node)));
  const set = uses.filter((node) => isSet(node) && read.has(textOf(file, node)));
  return new Set([...named("PropertyDefinition"), ...set].map((node) => textOf(file, node)));
}
