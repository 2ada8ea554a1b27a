/** Deals with what arrives from outside the app's own screens. Each reports its own failures. */
import { hasLink, isReplay, readAnyLink } from "../../../core/share/mod.ts";
import { dropFragment } from "../address.ts";
import type { Arcade } from "../arcade.ts";
import { restoreInto } from "../backup/mod.ts";
import type { DailyLink } from "../daily/address.ts";
import { playDaily } from "../daily/mod.ts";
import { noteOrigin } from "../gallery/origins.ts";
import type { ShortLink } from "../gallery/short-link.ts";
import type { Offering } from "./drop.ts";
import { emptyInbox, readInbox } from "./inbox.ts";
import { messageOf, needsUpdate, readOffering } from "./offering.ts";

/**
 * The link stays in the address until it has been answered, so that a reload does not lose it.
 * `?from=` names the gallery's entry that it holds, and comes alone if that is too large for a link.
 */
export async function openAddress(arcade: Arcade): Promise<void> {
  const { hash } = location;
  const [, id] = /[?&]from=([a-z\d]{1,64})(&|$)/.exec(location.search) ?? [];
  const isLink = hasLink(hash);
  if (!isLink && !id) return;
  try {
    if (isLink) {
      const parcel = readAnyLink(hash);
      if (id && !isReplay(parcel)) noteOrigin(arcade.store, parcel, id);
      await arcade.receive(parcel);
    } else {
      await fetchEntry(arcade, { id, host: "" });
    }
    await answered();
  } catch (error) {
    arcade.notify(messageOf(error));
    // Updating reloads the page, and the new build can then read it.
    if (needsUpdate(error)) return;
  }
  const url = new URL(location.href);
  url.searchParams.delete("from");
  if (id) history.replaceState(null, "", url);
  if (isLink) clearFragment(hash);
}

export async function openDaily(arcade: Arcade, link: DailyLink): Promise<void> {
  dropFragment();
  await playDaily(arcade, link).catch((error) => arcade.notify(messageOf(error)));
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
    if ("shortLink" in arrival) return await fetchEntry(arcade, arrival.shortLink).then(answered);
    if ("daily" in arrival) return await playDaily(arcade, arrival.daily);
    // Any web page can post to a share target, so a backup that comes unasked waits for a yes.
    arcade.notify("This is a backup. Add its plugins, settings and records to yours?", {
      label: "Restore",
      accept: () => restoreInto(arcade, arrival.backup).then(arcade.notify, report),
    });
  } catch (error) {
    report(error);
  }
}

async function fetchEntry(arcade: Arcade, link: ShortLink): Promise<void> {
  const { openShortLink } = await import("../gallery/mod.ts");
  await openShortLink(arcade, link);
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
