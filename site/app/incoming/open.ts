/** Deals with what arrives from outside the app's own screens. Each reports its own failures. */
import { hasLink, isReplay, readAnyLink } from "../../formats/mod.ts";
import { restoreInto } from "../state/backup/mod.ts";
import { type App, type DailyLink, dailyMode, messageOf, noteOrigin } from "../state/mod.ts";
import type { IncomingData } from "./drop.ts";
import { emptyInbox, readInbox } from "./inbox.ts";
import { identifyData, needsUpdate, routeOf } from "./read.ts";

/**
 * The link stays in the address until it has been answered, so that a reload does not lose it.
 * `?from=` names the gallery's entry that it holds, and comes alone if that is too large for a link.
 */
export async function openAddress(app: App): Promise<void> {
  const { hash } = location;
  const [, id] = /[?&]from=([a-z\d]{1,64})(&|$)/.exec(location.search) ?? [];
  const isLink = hasLink(hash);
  if (!isLink && !id) return;
  try {
    if (isLink) {
      const payload = readAnyLink(hash);
      if (id && !isReplay(payload)) noteOrigin(app.store, payload, id);
      await app.open(routeOf(payload));
    } else {
      await app.open({ screen: "entry", id });
    }
    await answered();
  } catch (error) {
    app.notify(messageOf(error));
    // Updating reloads the page, and the new build can then read it.
    if (needsUpdate(error)) return;
  }
  const url = new URL(location.href);
  url.searchParams.delete("from");
  if (id) history.replaceState(null, "", url);
  if (isLink) clearFragment(app, hash);
}

export async function openDaily(app: App, link: DailyLink): Promise<void> {
  app.navigation.setAddress((url) => url.hash = "");
  try {
    await app.play(dailyMode(link));
  } catch (error) {
    app.report(error);
  }
}

export async function openInbox(app: App): Promise<void> {
  const { hash } = location;
  const scope = new URL(".", location.href).href;
  const form = await readInbox(scope).catch(() => undefined);
  if (form) {
    const parts = ["files", "url", "text"].flatMap((field) => form.getAll(field));
    const files = parts.filter((part) => part instanceof File).filter(({ name }) => name);
    const texts = new Set(parts.filter((part) => typeof part === "string").filter(Boolean));
    await openData(app, files.length ? files : [...texts].join("\n\n"));
    await emptyInbox(scope);
  } else {
    app.notify("What was shared did not arrive. Share it again, or paste it in Import.");
  }
  clearFragment(app, hash);
}

export function openHandles(app: App, handles: FileSystemFileHandle[]): Promise<void> {
  return Promise.all(handles.map((handle) => handle.getFile())).then(
    (files) => openData(app, files),
    () => app.notify(`Could not read ${handles[0].name}. Choose it in Import instead.`),
  );
}

export async function openData(app: App, data: IncomingData): Promise<void> {
  try {
    const arrival = await identifyData(data);
    if ("payload" in arrival) return await app.open(routeOf(arrival.payload)).then(answered);
    if ("shortLink" in arrival) {
      return await app.open({ screen: "entry", ...arrival.shortLink }).then(answered);
    }
    if ("daily" in arrival) return await app.play(dailyMode(arrival.daily));
    // Any web page can post to a share target, so a backup that comes unasked waits for a yes.
    app.notify("This is a backup. Add its plugins, settings and records to yours?", {
      label: "Restore",
      run: () => restoreInto(app, arrival.backup).then(app.notify, app.report),
    });
  } catch (error) {
    app.report(error);
  }
}

/** Unless another link has taken its place meanwhile. */
function clearFragment(app: App, hash: string): void {
  if (location.hash === hash) app.navigation.setAddress((url) => url.hash = "");
}

/** Waits until the dialog that shows a payload has closed, if it is open. */
function answered(): Promise<void> {
  const dialog = document.querySelector("dialog.received[open]");
  return new Promise((resolve) => {
    if (dialog) dialog.addEventListener("close", () => resolve());
    else resolve();
  });
}
