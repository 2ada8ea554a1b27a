/**
 * The manual inside the app: the pages of `site/docs` and the API reference, which read offline.
 * @module
 */
import { CONTENTS, type Manual } from "../../../manual/mod.ts";
import { assetUrl, loadStyles } from "../../boot/mod.ts";
import { showDialog } from "../../ui/mod.ts";
import { Reader, type Visit } from "./reader.tsx";

export interface ManualOptions {
  /** The page to open, such as `cookbook` or `engine#events`. Default: where it was left. */
  page?: string;
  /** Given an example that the reader has chosen, once the manual has closed. */
  openInWorkshop(source: string): void;
}

/** It outlives the dialog, so someone who leaves to try an example comes back to the same line. */
const trail: Visit[] = [{ page: CONTENTS }];

/** Opens the manual. It rejects if the pages are neither kept offline nor within reach. */
export async function showManual({ page, openInWorkshop }: ManualOptions): Promise<void> {
  const [pages] = await Promise.all([
    loadManual(),
    loadStyles("screens.css"),
  ]);
  // A second tap can come while the first is still loading.
  if (document.querySelector("dialog.manual[open]")) return;

  if (page) {
    const [name, anchor] = page.split("#");
    trail.push({ page: name, anchor });
  }
  showDialog(
    { key: "manual", kind: "screen", label: "Manual", className: "manual" },
    (close) => <Reader pages={pages} trail={trail} openInWorkshop={openInWorkshop} close={close} />,
  );
}

async function loadManual(): Promise<Manual> {
  const response = await fetch(assetUrl("manual.json")).catch(() => undefined);
  if (!response?.ok) throw new Error("Cannot load the manual. Go online once, and try again.");
  return response.json();
}
