/** The one way in which the app saves a file. A page is never told whether the file arrived. */
import type { Replay } from "../../../core/replay/mod.ts";
import { makeReplayFile } from "../../formats/mod.ts";
import { t } from "../../languages/mod.ts";
import type { Notices, Notify } from "../state/mod.ts";
import { type Outcome, wasCancelled } from "./send.ts";

/** Safari may ask before it downloads, and the file's address must outlast the question. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Share sheets take few types, and plain text is one of them. */
export function textFile({ name, text }: { name: string; text: string }): File {
  return new File([text], name, { type: "text/plain" });
}

export function canShareFile(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** By the share sheet where there is one, since an installed iPhone app may not download. */
export async function saveFile(file: File): Promise<Outcome> {
  if (!canShareFile(file)) return download(file);
  const tapHasExpired = navigator.userActivation?.isActive === false;
  try {
    await navigator.share({ files: [file] });
    return { kind: "success", text: t("Passed the file on. Check that it arrived.") };
  } catch (error) {
    if (wasCancelled(error)) {
      // A computer's share sheet may have no way to save to disk.
      const next = { label: t("Download instead"), run: () => Promise.resolve(download(file)) };
      return { kind: "problem", text: t("Sharing was cancelled: the file is not saved."), next };
    }
    if (tapHasExpired) {
      const next = { label: t("Save it"), run: () => saveFile(file) };
      return { kind: "problem", text: t("The file is ready, but not saved yet."), next };
    }
    // Chromium refuses some names, such as `config.ini`, only at this point.
    return download(file);
  }
}

export function saveReplay(replay: Replay): Promise<Outcome> {
  return saveFile(textFile(makeReplayFile(replay)));
}

/** Tells the outcome as a notice over the game. */
export function notifyOutcome(notify: Notify, { text, next }: Outcome): void {
  if (!next) return notify(text);
  const run = () => next.run().then((outcome) => notifyOutcome(notify, outcome));
  notify(text, { label: next.label, run });
}

/** Tells the outcome as a notice, which that of its next step replaces. */
export function showOutcome(notices: Notices, { kind, text, next }: Outcome): void {
  const actions = next && [{
    label: next.label,
    run: () => next.run().then((outcome) => showOutcome(notices, outcome)),
  }];
  notices.show({ kind: kind === "success" ? "news" : "problem", cause: "outcome", text, actions });
}

function download(file: File): Outcome {
  const anchor = document.createElement("a");
  // With a type of text, a browser may add `.txt` to the name.
  anchor.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_LIFE_MS);
  return { kind: "success", text: t("Look for {name} in your downloads.", { name: file.name }) };
}
