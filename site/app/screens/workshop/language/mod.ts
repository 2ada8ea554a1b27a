/** What the editor knows of the plugin API: completion, help and "did you mean". */
import { autocompletion } from "@codemirror/autocomplete";
import { linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Guest } from "../../../../../core/guest.ts";
import { linkApi } from "../../../../manual/mod.ts";
import { assetUrl } from "../../../boot/mod.ts";
import { complete } from "./complete.ts";
import { helpTooltips } from "./help.ts";
import { findTypos } from "./typos.ts";

/** The list of completions scrolls, and whatever scrolls must be able to take the focus. */
const focusableList = EditorView.updateListener.of(({ view }) => {
  view.dom.querySelector("[role=listbox]")?.setAttribute("tabindex", "0");
});

/** `guests` gives the other plugins that the draft may import, as they are at that moment. */
export async function apiHelp(guests: () => readonly Guest[]): Promise<Extension> {
  const response = await fetch(assetUrl("api.json"));
  if (!response.ok) throw new Error(`Cannot load the API's help: status ${response.status}.`);
  const project = { api: linkApi(await response.json()), guests };
  return [
    autocompletion({ override: [(context) => complete(project, context)] }),
    focusableList,
    helpTooltips(project),
    linter(({ state }) => findTypos(project, state)),
  ];
}
