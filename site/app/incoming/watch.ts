/** Listens for each way in which something can arrive. What reads it loads only when it does. */
import { t } from "../../languages/mod.ts";
import { type App, findDailyLink, WORKSHOP_FRAGMENT } from "../state/mod.ts";
import { dropped, type IncomingData, takeDrops } from "./drop.ts";
import { INBOX_FRAGMENT } from "./inbox.ts";
import type { Listeners } from "./open.ts";

declare global {
  /** Chromium only: the files with which the system opened the installed app. */
  var launchQueue:
    | { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void }
    | undefined;
}

export function watchIncoming(app: App): void {
  const open = (use: Opening) => withOpener(app, use);

  app.navigation.followed.subscribe((url) => {
    const { hash, searchParams } = url;
    const daily = findDailyLink(hash);
    if (hash === WORKSHOP_FRAGMENT) openWorkshop(app);
    else if (hash === INBOX_FRAGMENT) open((opener) => opener.openInbox(app));
    else if (daily) open((opener) => opener.openDaily(app, daily));
    else if (hash ? /dino/i.test(hash) : searchParams.has("from")) {
      open((opener) => opener.openAddress(app, url));
    }
  });

  globalThis.launchQueue?.setConsumer(({ files }) => {
    if (files.length) open((opener) => opener.openHandles(app, files));
  });

  addEventListener("dragover", takeDrops);
  addEventListener("drop", (event) => {
    const data = dropped(event);
    if (data) openIncoming(app, data);
  });
}

/** Shows whatever this holds. It never rejects. */
export function openIncoming(app: App, data: IncomingData, listeners?: Listeners): Promise<void> {
  return withOpener(app, (opener) => opener.openData(app, data, listeners));
}

type Opening = (opener: typeof import("./open.ts")) => Promise<void>;

function withOpener(app: App, use: Opening): Promise<void> {
  return import("./open.ts").then(use, () => {
    app.notify(t("Could not load the part that opens this. Check the network, then reload."));
  });
}

function openWorkshop(app: App): void {
  app.navigation.setAddress((url) => url.hash = "");
  app.open({ screen: "workshop" });
}
