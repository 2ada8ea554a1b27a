/** Listens at each door by which something can arrive. What reads it loads only when it does. */
import type { Arcade } from "../arcade.ts";
import { findDailyLink } from "../daily/address.ts";
import { dropped, takeDrops } from "./drop.ts";
import { INBOX_FRAGMENT } from "./inbox.ts";

declare global {
  /** Chromium only: the files with which the system opened the installed app. */
  var launchQueue:
    | { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void }
    | undefined;
}

export function watchIncoming(arcade: Arcade): void {
  const open = (use: (doors: typeof import("./doors.ts")) => Promise<void>) =>
    import("./doors.ts").then(use, () => {
      arcade.notify("Could not load the part that opens this. Check the network, then reload.");
    });

  function lookAtAddress(): void {
    const daily = findDailyLink(location.hash);
    if (location.hash === INBOX_FRAGMENT) open((doors) => doors.openInbox(arcade));
    else if (daily) open((doors) => doors.openDaily(arcade, daily));
    else if (location.hash ? /dino/i.test(location.hash) : /[?&]from=/.test(location.search)) {
      open((doors) => doors.openAddress(arcade));
    }
  }
  lookAtAddress();
  addEventListener("hashchange", lookAtAddress);

  globalThis.launchQueue?.setConsumer(({ files }) => {
    if (files.length) open((doors) => doors.openHandles(arcade, files));
  });

  addEventListener("dragover", takeDrops);
  addEventListener("drop", (event) => {
    const offering = dropped(event);
    if (offering) open((doors) => doors.openOffering(arcade, offering));
  });
}
