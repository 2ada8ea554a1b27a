/** What a name means, under the mouse or a tap, and what a call takes while it is being typed. */
import { completionStatus } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  type EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { t } from "../../../../languages/mod.ts";
import { ask, fileOf } from "./ask.ts";
import { startRename } from "./rename.tsx";
import type { Help } from "./worker/mod.ts";

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Examples in comments are left to the reference: there is no room for them over a keyboard. */
export function renderHelp({ code: [before, bold, after], doc }: Help): HTMLElement {
  const prose = doc.replace(/```[^]*?```/g, "").trim().split("`")
    .map((text, index) => index % 2 ? element("code", text) : text);
  const words = element("div", element("code", before, element("b", bold), after));
  if (doc) words.append(element("p", ...prose));
  words.lang = "en";
  return Object.assign(element("div", words), { className: "api-help" });
}

async function nameTooltip(state: EditorState, at: number): Promise<Tooltip | null> {
  const help = await ask(state, "nameHelp", { file: fileOf(state), at });
  if (!help) return null;
  const create = (view: EditorView) => {
    const dom = renderHelp(help);
    if (!help.canRename) return { dom };
    const button = element("button", t("Rename"));
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => startRename(view, help.from));
    dom.append(button);
    return { dom };
  };
  return { pos: help.from, end: help.to, above: true, create };
}

async function callTooltip(state: EditorState, at: number): Promise<Tooltip | null> {
  let node: SyntaxNode | null = syntaxTree(state).resolveInner(at, -1);
  // All of a plugin is inside one call, which is of no interest from within its braces.
  while (node && !/^(ArgList|Block|ObjectExpression)$/.test(node.name)) node = node.parent;
  if (node?.name !== "ArgList") return null;
  const help = await ask(state, "callHelp", { file: fileOf(state), at });
  return help ? { pos: at, above: true, create: () => ({ dom: renderHelp(help) }) } : null;
}

const setHelp = StateEffect.define<Tooltip | null>();

/** It stays while the next answer is on its way, so that it does not blink at each key. */
const shownHelp = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes }) {
    const set = effects.findLast((effect) => effect.is(setHelp));
    if (set) return set.value;
    if (!tooltip || changes.empty) return tooltip;
    // A name's help has an end, and is out of date once anything is typed.
    return tooltip.end === undefined ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : null;
  },
  provide: (field) => showTooltip.from(field),
});

const isTouchScreen = () => matchMedia("(hover: none)").matches;

const atCaret = ViewPlugin.define((view) => {
  /** Counts the caret's moves, so that only the answer for the latest is shown. */
  let version = 0;

  async function show(state: EditorState, wasTapped: boolean): Promise<void> {
    const asked = ++version;
    const { empty, head } = state.selection.main;
    const name = empty && wasTapped ? await nameTooltip(state, head) : null;
    const tooltip = name ?? await (empty && view.hasFocus ? callTooltip(state, head) : null);
    const isNews = tooltip || view.state.field(shownHelp, false);
    if (asked === version && isNews) view.dispatch({ effects: setHelp.of(tooltip) });
  }

  return {
    update({ state, startState, docChanged, selectionSet, focusChanged }: ViewUpdate) {
      if (!docChanged && !selectionSet && !(focusChanged && !view.hasFocus)) return;
      // Only a tap asks about a name. While someone types, its help would hide the lines above.
      const moved = selectionSet && !docChanged && completionStatus(startState) !== "active";
      show(state, moved && isTouchScreen());
    },
    destroy: () => void version++,
  };
});

function hideHelp(view: EditorView): boolean {
  if (view.state.field(shownHelp)) view.dispatch({ effects: setHelp.of(null) });
  // Escape has other work too, such as letting Tab leave the editor.
  return false;
}

export const help = [
  shownHelp,
  atCaret,
  // A tap also sends mouse events, which would show the same help twice.
  hoverTooltip(({ state }, at) => isTouchScreen() ? null : nameTooltip(state, at), {
    hideOnChange: true,
  }),
  keymap.of([{ key: "Escape", run: hideHelp }]),
];
