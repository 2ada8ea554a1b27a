/** Hands a link or a message to the device, and says how that went. */
import { t } from "../../languages/mod.ts";

export interface Outcome {
  kind: "success" | "problem";
  text: string;
  /** What a further tap can do, when the job is not done. */
  next?: { label: string; run(): Promise<Outcome> };
}

/** The system's sheet speaks for itself, unless it fails. */
export async function share(data: ShareData): Promise<Outcome | undefined> {
  try {
    await navigator.share(data);
  } catch (error) {
    if (wasCancelled(error)) return;
    return { kind: "problem", text: t("This device would not share it. Copy or save it instead.") };
  }
}

/** The sheet was closed, or this was a second tap while the sheet was on its way. */
export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name);
}

/** Plain HTTP has no clipboard API, so there the link is copied from the field that shows it. */
export async function copy(link: string, field: HTMLInputElement | null): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    field?.focus();
    field?.setSelectionRange(0, link.length);
    if (!document.execCommand("copy")) {
      return { kind: "problem", text: t("Copying is blocked here. The link is selected for you.") };
    }
  }
  return { kind: "success", text: t("Link copied.") };
}
