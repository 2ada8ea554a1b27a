/** Tells what has arrived by its content, whatever it is called and however it came. */
import { groupFiles } from "../../../core/data-files.ts";
import { codeOf } from "../../../core/guest.ts";
import type { Replay } from "../../../core/replay/mod.ts";
import {
  type Backup,
  hasLink,
  isBackup,
  isReplay,
  MAX_BACKUP_BYTES,
  readAnyFile,
  ShareError,
  type SharePayload,
} from "../../formats/mod.ts";
import { t } from "../../languages/mod.ts";
import { readBackup } from "../state/backup/mod.ts";
import { type DailyLink, findDailyLink, type Route } from "../state/mod.ts";
import type { IncomingData } from "./drop.ts";
import { findShortLink, isMessage, type ShortLink } from "./short-link.ts";

type Contents = { readonly payload: SharePayload | Replay } | { readonly backup: Backup };
export type Arrival = Contents | { readonly shortLink: ShortLink } | { readonly daily: DailyLink };

/** Several files make one payload, so that they can import each other. Rejects in plain words. */
export async function identifyData(data: IncomingData): Promise<Arrival> {
  if (typeof data === "string") {
    const bytes = new TextEncoder().encode(data);
    if (!isMessage(data) || hasLink(data) || isBackup(bytes)) return identify(bytes);
    const shortLink = findShortLink(data);
    if (shortLink) return { shortLink };
    const daily = findDailyLink(data);
    return daily ? { daily } : identify(bytes);
  }

  const payloads = [];
  for (const file of data) {
    const { name } = file;
    const arrival = identify(await bytesOf(file), name);
    if (data.length === 1) return arrival;
    if ("backup" in arrival) throw new Error(t("{name} is a backup. Open it by itself.", { name }));
    if (isReplay(arrival.payload)) {
      throw new Error(t("{name} is a run. Open it by itself.", { name }));
    }
    payloads.push(arrival.payload);
  }
  const guests = payloads.flatMap(({ guests }) => guests);
  const distinct = guests.filter((guest, index) =>
    guests.findIndex((it) => it.file === guest.file && codeOf(it) === codeOf(guest)) === index
  );
  return { payload: { ...payloads[0], guests: groupFiles(distinct) } };
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    // One byte past the largest limit is enough to be refused, however large the file is.
    return new Uint8Array(await file.slice(0, MAX_BACKUP_BYTES + 1).arrayBuffer());
  } catch (cause) {
    const text = t("Could not read {name}. It may be a folder, or have moved.", {
      name: file.name,
    });
    throw new Error(text, { cause });
  }
}

export function needsUpdate(error: unknown): boolean {
  return error instanceof ShareError && error.kind === "too-new";
}

function identify(bytes: Uint8Array, name?: string): Contents {
  return isBackup(bytes) ? { backup: readBackup(bytes) } : { payload: readAnyFile(bytes, name) };
}

/** The screen that shows it. */
export function routeOf(sent: SharePayload | Replay): Route {
  return isReplay(sent)
    ? { screen: "challenge", replay: sent }
    : { screen: "received", payload: sent };
}
