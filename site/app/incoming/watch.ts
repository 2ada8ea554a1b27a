/** Listens for each way in which something can arrive. What reads it loads only when it does. */
import { type App, findDailyLink, WORKSHOP_FRAGMENT } from "../state/mod.ts";
import { dropped, takeDrops } from "./drop.ts";
import { INBOX_FRAGMENT } from "./inbox.ts";

declare global {
  /** Chromium only: the files with which the system opened the installed app. */
  var launchQueue:
    | { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void }
    | undefined;
}

export function watchIncoming(app: App): void {
  const open = (use: (opener: typeof import("./open.ts")) => Promise<void>) =>
    import("./open.ts").then(use, () => {
      app.notify("Could not load the part that opens this. Check the network, then reload.");
    });

  function lookAtAddress(): void {
    const daily = findDailyLink(location.hash);
    if (location.hash === WORKSHOP_FRAGMENT) openWorkshop(app);
    else if (location.hash === INBOX_FRAGMENT) open((opener) => opener.openInbox(app));
    else if (daily) open((opener) => opener.openDaily(app, daily));
    else if (location.hash ? /dino/i.test(location.hash) : /[?&]from=/.test(location.search)) {
      open((opener) => opener.openAddress(app));
    }
  }
  lookAtAddress();
  addEventListener("hashchange", lookAtAddress);

  globalThis.launchQueue?.setConsumer(({ files }) => {
    if (files.length) open((opener) => opener.openHandles(app, files));
  });

  addEventListener("dragover", takeDrops);
  addEventListener("drop", (event) => {
    const data = dropped(event);
    if (data) open((opener) => opener.openData(app, data));
  });
}

function openWorkshop(app: App): void {
  app.navigation.setAddress((url) => url.hash = "");
  app.open({ screen: "workshop" });
}
