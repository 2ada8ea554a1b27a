/** Deals with what arrives from outside the app's own screens. Each reports its own failures. */
import { hasLink, readLink } from "../../../core/share/mod.ts";
import { dropFragment } from "../address.ts";
import type { Arcade } from "../arcade.ts";
import { restoreInto } from "../backup/mod.ts";
import type { Offering } from "./drop.ts";
import { emptyInbox, readInbox } from "./inbox.ts";
import { messageOf, needsUpdate, readOffering } from "./offering.ts";

/** The link stays in the address until it has been answered, so that a reload does not lose it. */
export async function openAddress(arcade: Arcade): Promise<void> {
  const { hash } = location;
  if (!hasLink(hash)) return;
  try {
    await arcade.receive(readLink(hash));
    await answered();
  } catch (error) {
    arcade.notify(messageOf(error));
    // Updating reloads the page, and the new build can then read it.
    if (needsUpdate(error)) return;
  }
  clearFragment(hash);
}

export async function openInbox(arcade: Arcade): Promise<void> {
  const { hash } = location;
  const scope = new URL(".", location.href).href;
  const form = await readInbox(scope).catch(() => undefined);
  if (form) {
    const parts = ["files", "url", "text"].flatMap((field) => form.getAll(field));
    const files = parts.filter((part) => part instanceof File).filter(({ name }) => name);
    const texts = new Set(parts.filter((part) => typeof part === "string").filter(Boolean));
    await openOffering(arcade, files.length ? files : [...texts].join("\n\n"));
    await emptyInbox(scope);
  } else {
    arcade.notify("What was shared did not arrive. Share it again, or paste it in Import.");
  }
  clearFragment(hash);
}

export function openHandles(arcade: Arcade, handles: FileSystemFileHandle[]): Promise<void> {
  return Promise.all(handles.map((handle) => handle.getFile())).then(
    (files) => openOffering(arcade, files),
    () => arcade.notify(`Could not read ${handles[0].name}. Choose it in Import instead.`),
  );
}

export async function openOffering(arcade: Arcade, offering: Offering): Promise<void> {
  const report = (error: unknown) => arcade.notify(messageOf(error));
  try {
    const arrival = await readOffering(offering);
    if ("parcel" in arrival) return await arcade.receive(arrival.parcel).then(answered);
    // Any web page can post to a share target, so a backup that comes unasked waits for a yes.
    arcade.notify("This is a backup. Add its plugins, settings and records to yours?", {
      label: "Restore",
      accept: () => restoreInto(arcade, arrival.backup).then(arcade.notify, report),
    });
  } catch (error) {
    report(error);
  }
}

/** Unless another link has taken its place meanwhile. */
function clearFragment(hash: string): void {
  if (location.hash === hash) dropFragment();
}

/** Waits until the dialog that shows a parcel has closed, if it is open. */
function answered(): Promise<void> {
  const dialog = document.querySelector("dialog.received[open]");
  return new Promise((resolve) => {
    if (dialog) dialog.addEventListener("close", () => resolve());
    else resolve();
  });
}
