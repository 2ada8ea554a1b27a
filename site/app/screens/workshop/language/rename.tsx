/** The bar that asks for a new name, and gives it throughout the project. */
import { isolateHistory } from "@codemirror/commands";
import { StateEffect, StateField } from "@codemirror/state";
import { type EditorView, keymap, type PanelConstructor, showPanel } from "@codemirror/view";
import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../languages/mod.ts";
import { project } from "../project.ts";
import { ask, fileOf } from "./ask.ts";

const setBar = StateEffect.define<PanelConstructor | null>();

/** An edit closes it, since the name may be gone. */
const bar = StateField.define<PanelConstructor | null>({
  create: () => null,
  update(shown, { effects, docChanged }) {
    const set = effects.findLast((effect) => effect.is(setBar));
    return set ? set.value : docChanged ? null : shown;
  },
  provide: (field) => showPanel.from(field),
});

export function startRename(view: EditorView, at = view.state.selection.main.head): boolean {
  const word = view.state.wordAt(at);
  if (!word) return false;
  const old = view.state.sliceDoc(word.from, word.to);
  const panel: PanelConstructor = () => {
    const dom = document.createElement("div");
    return {
      dom,
      top: true,
      mount: () => render(<RenameBar view={view} at={at} old={old} />, dom),
      destroy: () => render(null, dom),
    };
  };
  view.dispatch({ effects: setBar.of(panel) });
  return true;
}

/** Says why not, if it cannot be done. */
export async function rename(view: EditorView, at: number, name: string) {
  const { state } = view;
  const [open, current] = [state.facet(project), fileOf(state)];
  const texts = () => JSON.stringify(open.files().map(({ file, source }) => [file, source]));
  const before = texts();
  const answer = await ask(state, "rename", { file: current, at, name });
  const isCancelled = view.state.field(bar, false) !== state.field(bar, false);
  if (isCancelled) return undefined;
  if (!answer || texts() !== before) return t("Could not rename it. Try again.");
  if ("refused" in answer) {
    return {
      "not yours": t("Only a name that this project made can be renamed."),
      "not a name": t("{name} cannot be a name. Use letters and digits, like topSpeed.", { name }),
      "taken": t("{name} is already in use here. Pick another name.", { name }),
    }[answer.refused];
  }
  for (const [file, changes] of answer.changes) {
    if (file !== current) open.edit(file, changes);
    else view.dispatch({ changes, userEvent: "rename", annotations: isolateHistory.of("full") });
  }
  view.focus();
}

function RenameBar({ view, at, old }: { view: EditorView; at: number; old: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  // Within the tap itself, or iOS would put the keyboard away.
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function close(): void {
    view.dispatch({ effects: setBar.of(null) });
    view.focus();
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const name = field.current?.value.trim();
    if (!name || name === old) close();
    else setRefusal(await rename(view, at, name));
  }

  return (
    <form
      class="rename-bar"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <input
        ref={field}
        aria-label={t("New name for {name}", { name: old })}
        defaultValue={old}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="done"
      />
      <button type="submit">{t("Rename")}</button>
      <button type="button" onClick={close}>{t("Cancel")}</button>
      {refusal && <p role="alert">{refusal}</p>}
    </form>
  );
}

export const renaming = [bar, keymap.of([{ key: "F2", run: (view) => startRename(view) }])];
