/** Hands a link or a file to the device, and says how that went. */

export interface Outcome {
  kind: "success" | "problem";
  text: string;
}

/** Safari may ask before it downloads, and the file's address must outlast the question. */
const DOWNLOAD_LIFE_MS = 60_000;

/** The system's sheet speaks for itself, unless it fails. */
export async function share(data: ShareData): Promise<Outcome | undefined> {
  try {
    await navigator.share(data);
  } catch (error) {
    // It was cancelled, or this was a second tap while the sheet was on its way.
    if (error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name)) return;
    return { kind: "problem", text: "This device would not share it. Copy or save it instead." };
  }
}

/** Plain HTTP has no clipboard API, so there the link is copied from the field that shows it. */
export async function copy(link: string, field: HTMLInputElement | null): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    field?.focus();
    field?.setSelectionRange(0, link.length);
    if (!document.execCommand("copy")) {
      return { kind: "problem", text: "Copying is blocked here. The link is selected for you." };
    }
  }
  return { kind: "success", text: "Link copied." };
}

export function save(file: File): Outcome {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_LIFE_MS);
  return { kind: "success", text: `Look for ${file.name} in your downloads.` };
}
