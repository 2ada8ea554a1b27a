/** Deals with what arrives from outside the app's own screens. Each reports its own failures. */
import { type Backup, hasLink, isReplay, readAnyLink } from "../../formats/mod.ts";
import { t } from "../../languages/mod.ts";
import { loadStyles } from "../boot/mod.ts";
import { restoreInto } from "../state/backup/mod.ts";
import {
  type App,
  type DailyLink,
  dailyMode,
  messageOf,
  noteOrigin,
  UNOPENED,
  until,
} from "../state/mod.ts";
import { ask } from "../ui/mod.ts";
import type { IncomingData } from "./drop.ts";
import { emptyInbox, INBOX_FRAGMENT, readInbox } from "./inbox.ts";
import { identifyData, needsUpdate, routeOf } from "./read.ts";

export interface Listeners {
  /** Called once it is known what the data holds, before that is shown. */
  onRead?(): void;
  /** Told why the data cannot be read. Default: a notice says. */
  onProblem?(text: string): void;
}

/**
 * The link stays in the address until it has been answered, so that a reload does not lose it.
 * `?from=` names the gallery's entry that it holds, and comes alone if that is too large for a link.
 */
export async function openAddress(app: App, { hash, searchParams }: URL): Promise<void> {
  const [id] = /^[a-z\d]{1,64}$/.exec(searchParams.get("from") ?? "") ?? [];
  app.notices.clear(UNOPENED);
  try {
    if (hasLink(hash)) {
      const payload = readAnyLink(hash);
      if (id && !isReplay(payload)) noteOrigin(app.store, payload, id);
      // A link that is followed while this one is open must not be taken for the same entry.
      app.navigation.setAddress((url) => url.searchParams.delete("from"));
      await app.open(routeOf(payload));
    } else if (id) await app.open({ screen: "entry", id });
    else return;
    await answered(app);
  } catch (error) {
    complain(app, messageOf(error));
    // Updating reloads the page, and the new build can then read it.
    if (needsUpdate(error)) return;
  }
  clearAddress(app, hash);
}

export async function openDaily(app: App, link: DailyLink): Promise<void> {
  app.navigation.setAddress((url) => url.hash = "");
  await playDaily(app, link).catch(app.report);
}

export async function openInbox(app: App): Promise<void> {
  const scope = new URL(".", location.href).href;
  const form = await readInbox(scope).catch(() => undefined);
  if (form) {
    const parts = ["files", "url", "text"].flatMap((field) => form.getAll(field));
    const files = parts.filter((part) => part instanceof File).filter(({ name }) => name);
    const texts = new Set(parts.filter((part) => typeof part === "string").filter(Boolean));
    await openData(app, files.length ? files : [...texts].join("\n\n"));
    await answered(app);
    await emptyInbox(scope);
  } else {
    complain(app, t("What was shared did not arrive. Share it again, or paste it in Discover."));
  }
  clearAddress(app, INBOX_FRAGMENT);
}

export function openHandles(app: App, handles: FileSystemFileHandle[]): Promise<void> {
  const [{ name }] = handles;
  return Promise.all(handles.map((handle) => handle.getFile())).then(
    (files) => openData(app, files),
    () => complain(app, t("Could not read {name}. Choose it in Discover instead.", { name })),
  );
}

export async function openData(
  app: App,
  data: IncomingData,
  { onRead, onProblem = (text) => complain(app, text) }: Listeners = {},
): Promise<void> {
  app.notices.clear(UNOPENED);
  const arrival = await identifyData(data).catch((error) => onProblem(messageOf(error)));
  if (!arrival) return;
  onRead?.();
  try {
    if ("payload" in arrival) await app.open(routeOf(arrival.payload));
    else if ("shortLink" in arrival) await app.open({ screen: "entry", ...arrival.shortLink });
    else if ("daily" in arrival) await playDaily(app, arrival.daily);
    else await offerRestore(app, arrival.backup);
  } catch (error) {
    complain(app, messageOf(error));
  }
}

async function playDaily(app: App, link: DailyLink): Promise<void> {
  await app.play(dailyMode(link));
  app.navigation.closeAll();
}

/** Any web page can post to a share target, so a backup waits for a yes. */
async function offerRestore(app: App, backup: Backup): Promise<void> {
  await loadStyles("screens.css");
  const agreed = await ask({
    title: t("This is a backup"),
    text: t("Add its mixes, plugins, settings and records to yours?"),
    yes: t("Restore"),
  });
  if (!agreed) return;
  // With a button, it stays for long enough to be read.
  const actions = [{ label: t("OK"), run() {} }];
  app.notices.show({ kind: "news", text: await restoreInto(app, backup), actions });
}

function complain({ notices }: App, text: string): void {
  notices.show({ kind: "problem", cause: UNOPENED, text });
}

/** Unless another link has taken its place meanwhile. */
function clearAddress({ navigation }: App, hash: string): void {
  navigation.setAddress((url) => {
    if (url.hash !== hash) return;
    url.hash = "";
    url.searchParams.delete("from");
  });
}

/** Waits until the sheet that shows what arrived has closed, if it is open. */
function answered({ navigation: { layers } }: App): Promise<void> {
  return until(() => !layers.value.some(({ key }) => key === "received"));
}
