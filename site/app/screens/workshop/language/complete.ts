/** What could be typed at the caret. */
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import type { SyntaxNode } from "@lezer/common";
import type { Member, Shape } from "../../../../manual/mod.ts";
import { type File, findDeclaration, importPathOf, textOf, wordOf } from "./file.ts";
import { memberAt, renderHelp } from "./help.ts";
import { addImport, type Importable, importables } from "./imports.ts";
import { expectedAt, typeOf, typeOfDeclared } from "./infer.ts";
import { openFile, type Project } from "./project.ts";
import { declarationsAround } from "./syntax.ts";
import { wordsFor } from "./words.ts";

const KEYWORDS = (
  "break case const continue default else export false for function if import let null of " +
  "return switch true typeof undefined while"
).split(" ");
const GLOBALS = new Map<string, object>(Object.entries({ Math, Object, Array, Number, JSON }));

export function complete(project: Project, context: CompletionContext): CompletionResult | null {
  const file = openFile(project, context.state);
  const { pos, explicit } = context;
  const node = file.top.resolveInner(pos, -1);
  if (/Comment|^(TemplateString|RegExp|Number)$/.test(node.name)) return null;
  if (node.name === "String") return completeString(file, node, pos);

  const from = context.matchBefore(/[\w$]*/)?.from ?? pos;
  const before = file.top.resolveInner(from, -1);
  const isMember = /^\??\.$/.test(before.name) && before.parent?.name === "MemberExpression";
  if (!isMember && from === pos && !explicit) return null;
  const options = isMember
    ? completeMember(file, before.parent!.firstChild!)
    : completeName(file, from === pos ? file.top.resolveInner(pos, 0) : node);
  return options.length ? { from, options, validFor: /^[\w$]*$/ } : null;
}

function completeString(file: File, node: SyntaxNode, pos: number): CompletionResult | null {
  const isClosed = /^(["']).*\1$/.test(textOf(file, node));
  const found = isClosed && pos === node.to ? undefined : wordsFor(file, node);
  if (!found) return null;
  const options = found.words.map((label) => ({ label, type: "enum", detail: found.kind }));
  return { from: node.from + 1, options, validFor: /^[\w./-]*$/ };
}

function offer(member: Member, label = member.name): Completion {
  const info = member.doc || member.signature ? () => renderHelp(member, label) : undefined;
  return { label, type: member.kind, info };
}

function completeMember(file: File, owner: SyntaxNode): Completion[] {
  const shape = typeOf(file, owner);
  if (shape?.members && !shape.element) return shape.members.map((member) => offer(member));
  const builtIn = shape?.element ? Array.prototype : GLOBALS.get(textOf(file, owner));
  return Object.entries(Object.getOwnPropertyDescriptors(builtIn ?? {}))
    .filter(([name]) => !/^(constructor|prototype)$/.test(name))
    .map(([label, { value }]) => ({
      label,
      type: typeof value === "function" ? "method" : "property",
    }));
}

function completeName(file: File, node: SyntaxNode): Completion[] {
  const isKey = /^(Pattern)?Property$/.test(node.parent?.name ?? "") && !node.prevSibling;
  const list = isKey ? node.parent!.parent! : node;
  const group = [node, node.parent].find((each) => each?.name === "ImportGroup");
  const unused = (shape: Shape | undefined, parts: SyntaxNode[]) => {
    const used = parts.filter(({ from }) => from !== node.from).map((part) => wordOf(file, part));
    return shape?.members?.filter(({ name }) => !used.includes(name)) ?? [];
  };
  const keys = (name: string) => list.getChildren(name).flatMap((each) => each.firstChild ?? []);

  if (group) {
    return unused(file.module(importPathOf(file, group)), group.getChildren("VariableDefinition"))
      .filter(({ name }) => name !== "default").map((member) => offer(member));
  }
  if (list.name === "ObjectPattern") {
    return unused(typeOfDeclared(file, list), keys("PatternProperty")).map((each) => offer(each));
  }
  const wanted = list.name === "ObjectExpression" ? expectedAt(file, list) : undefined;
  if (wanted?.members) {
    const hasValue = isKey && !!node.nextSibling && !node.nextSibling.type.isError;
    return unused(wanted, keys("Property")).map((member) => (
      { ...offer(member), apply: hasValue ? undefined : snippet(templateFor(member)) }
    ));
  }
  return /^(Variable|Type)Definition$/.test(node.name) ? [] : namesInScope(file, node);
}

/** A field with its punctuation, which is the slow part to type with thumbs. */
function templateFor({ name, kind, signature, type }: Member): string {
  if (kind === "method") {
    if (name === "state") return "state: () => ({ ${} }),";
    return `${name}(${type?.parameters?.map(({ name }) => name).join(", ")}) {\n\t\${}\n},`;
  }
  if (type?.choices || /^\??: string$/.test(signature)) return `${name}: "\${}",`;
  if (/\[\]$/.test(signature) && !signature.includes("|")) return `${name}: [\${}],`;
  return type?.entry ? `${name}: { \${} },` : `${name}: \${}`;
}

function namesInScope(file: File, node: SyntaxNode): Completion[] {
  const locals = new Map<string, Completion>();
  for (const declaration of declarationsAround(node)) {
    const label = textOf(file, declaration);
    if (locals.has(label)) continue;
    const member = memberAt(file, declaration);
    locals.set(label, { ...member ? offer(member, label) : { label, type: "variable" }, boost: 2 });
  }
  const wantsType = node.name === "TypeName";
  const missing = importables(file).filter(({ name, member }) =>
    !findDeclaration(file, node, name) && (member.kind === "type") === wantsType
  );
  return [
    ...locals.values(),
    ...missing.map(offerImport),
    ...[...GLOBALS.keys()].map((label) => ({ label, type: "namespace" })),
    ...KEYWORDS.map((label) => ({ label, type: "keyword" })),
  ];
}

function offerImport(importable: Importable): Completion {
  const { name, path, member } = importable;
  return {
    ...offer(member, name),
    detail: path,
    boost: -1,
    apply(view, completion, from, to) {
      // The list outlives a few keystrokes, so the imports are found afresh.
      const file = openFile({ api: new Map(), guests: () => [] }, view.state);
      const changes = view.state.changes([addImport(file, importable), { from, to, insert: name }]);
      view.dispatch({
        changes,
        selection: { anchor: changes.mapPos(to, 1) },
        annotations: pickedCompletion.of(completion),
        userEvent: "input.complete",
      });
    },
  };
}
