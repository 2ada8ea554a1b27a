/** A small pixel editor for the sprite under the caret. */

import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { loadStyles } from "../../../boot/mod.ts";
import { showDialog } from "../../../ui/mod.ts";
import { PixelEditor } from "./editor.tsx";
import type { Picture } from "./picture.ts";
import { readSprite, spriteAtCaret } from "./source.ts";

export { spriteAtCaret };

/** Opens the pixel editor. All that is drawn there becomes one edit, which can be undone. */
export async function editPixels(view: EditorView): Promise<void> {
  await Promise.all([loadStyles("screens.css"), loadStyles("screens.css")]);
  const sprite = spriteAtCaret(view.state);
  if (!sprite || document.querySelector("dialog.pixels")) return;

  try {
    const { picture, changesFor } = readSprite(view.state, sprite);
    const keep = (edited: Picture) =>
      view.dispatch({ changes: changesFor(edited), annotations: isolateHistory.of("full") });
    showDialog(
      { key: "pixels", kind: "sheet", label: "Pixels", className: "pixels" },
      (close) => <PixelEditor {...{ picture, keep, close }} />,
    );
  } catch (error) {
    showDialog(
      { key: "pixels", kind: "sheet", label: "Pixels", className: "pixels refusal" },
      (close) => (
        <div>
          <p class="problem" role="alert">{error instanceof Error ? error.message : `${error}`}</p>
          <button type="button" class="button" onClick={close}>Back to the code</button>
        </div>
      ),
    );
  }
}
