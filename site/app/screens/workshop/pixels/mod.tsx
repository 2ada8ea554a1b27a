/** A small pixel editor for the sprite under the caret. */

import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { t } from "../../../../languages/mod.ts";
import { messageOf } from "../../../state/mod.ts";
import { Frame, showDialog } from "../../../ui/mod.ts";
import { PixelEditor } from "./editor.tsx";
import type { Picture } from "./picture.ts";
import { readSprite, spriteAtCaret } from "./source.ts";

export { spriteAtCaret };

/** Opens the pixel editor. All that is drawn there becomes one edit, which can be undone. */
export function editPixels(view: EditorView): void {
  const sprite = spriteAtCaret(view.state);
  if (!sprite) return;

  try {
    const { picture, changesFor } = readSprite(view.state, sprite);
    const keep = (edited: Picture) =>
      view.dispatch({ changes: changesFor(edited), annotations: isolateHistory.of("full") });
    showDialog(
      { key: "pixels", kind: "screen", label: t("Pixels"), className: "pixels" },
      (close) => <PixelEditor {...{ picture, keep, close }} />,
    );
  } catch (error) {
    showDialog(
      { key: "pixels", kind: "sheet", label: t("Pixels") },
      (close) => (
        <Frame title={t("Pixels")} onClose={close}>
          <p class="status problem" role="alert" lang="en">{messageOf(error)}</p>
        </Frame>
      ),
    );
  }
}
