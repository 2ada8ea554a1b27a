/** What a name means: shown under the mouse, under the caret on a touch screen, and in lists. */
import { completionStatus } from "@codemirror/autocomplete";
import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, showTooltip, type Tooltip } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { type Member, memberOf, type Shape } from "../../../../manual/mod.ts";
import { type File, findDeclaration, textOf } from "./file.ts";
import { expectedAt, importedAs, typeOf, typeOfDeclared } from "./infer.ts";
import { openFile, type Project } from "./project.ts";
import { isPropertyName } from "./syntax.ts";

/** What a property's name is looked up in. */
export function ownerOf(file: File, name: SyntaxNode): Shape | undefined {
  const parent = name.parent;
  if (!isPropertyName(name) || !parent?.parent) return undefined;
  if (parent.name === "MemberExpression") return typeOf(file, parent.firstChild);
  if (parent.name === "PatternProperty") return typeOfDeclared(file, parent.parent);
  if (parent.name === "Property") return expectedAt(file, parent.parent);
}

/** The part of the API that a name stands for. */
export function memberAt(file: File, node: SyntaxNode): Member | undefined {
  const name = textOf(file, node);
  if (isPropertyName(node)) return memberOf(ownerOf(file, node), name);
  if (/^(Variable|Type)Name$/.test(node.name)) {
    const declaration = findDeclaration(file, node);
    return declaration && memberAt(file, declaration);
  }
  if (node.name !== "VariableDefinition") return undefined;
  if (node.parent?.name.startsWith("Import")) return importedAs(file, node);
  const type = typeOfDeclared(file, node);
  if (type?.name) return { name, kind: "constant", signature: `: ${type.name}`, doc: type.doc };
}

export function helpAt(project: Project, state: EditorState, pos: number) {
  const file = openFile(project, state);
  for (const side of [1, -1] as const) {
    const node = file.top.resolveInner(pos, side);
    const member = node.firstChild ? undefined : memberAt(file, node);
    if (member?.doc || member?.signature) {
      return { from: node.from, to: node.to, name: textOf(file, node), member };
    }
  }
}

/** Examples in comments are left to the reference: there is no room for them over a keyboard. */
export function renderHelp({ signature, doc = "" }: Member, name: string): HTMLElement {
  const element = (tag: string, ...children: (string | Node)[]) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const prose = doc.replace(/```[^]*?```/g, "").trim().split("`")
    .map((text, index) => index % 2 ? element("code", text) : text);
  const help = element("div", element("code", element("b", name), signature));
  if (doc) help.append(element("p", ...prose));
  help.className = "api-help";
  return help;
}

export function helpTooltips(project: Project): Extension {
  function tooltipAt(state: EditorState, pos: number): Tooltip | null {
    const help = helpAt(project, state, pos);
    if (!help) return null;
    const create = () => ({ dom: renderHelp(help.member, help.name) });
    return { pos: help.from, end: help.to, above: true, create };
  }

  // Only a tap asks for help. While someone types, it would hide the lines above.
  const underCaret = StateField.define<Tooltip | null>({
    create: () => null,
    update(tooltip, change) {
      if (!change.docChanged && !change.selection) return tooltip;
      const { empty, head } = change.newSelection.main;
      const asks = !change.docChanged && empty && !completionStatus(change.startState);
      return asks && isTouchScreen() ? tooltipAt(change.state, head) : null;
    },
    provide: (field) => showTooltip.from(field),
  });
  // A tap also sends mouse events, which would show the same help twice.
  const underMouse = hoverTooltip(({ state }, pos) =>
    isTouchScreen() ? null : tooltipAt(state, pos)
  );
  return [underMouse, underCaret, LAYOUT];
}

const isTouchScreen = () => matchMedia("(hover: none)").matches;

/** The colours are the editor's. */
const LAYOUT = EditorView.baseTheme({
  ".api-help": {
    boxSizing: "border-box",
    maxWidth: "min(28rem, 92vw)",
    padding: "6px 8px",
    font: "13px/1.35 system-ui, sans-serif",
    whiteSpace: "normal",
    overflowWrap: "anywhere",
  },
  // A tap on the line behind it must still move the caret.
  ".cm-tooltip.api-help": { pointerEvents: "none" },
  ".api-help p": { margin: "2px 0 0" },
  ".api-help code": { fontSize: "12px" },
});
