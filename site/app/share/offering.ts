/** Tells what has arrived by its content, whatever it is called and however it came. */
import type { Replay } from "../../../core/replay/replay.ts";
import {
  hasLink,
  isReplay,
  type Parcel,
  readAnyFile,
  ShareError,
} from "../../../core/share/mod.ts";
import { type Backup, isBackup, MAX_BACKUP_BYTES, readBackup } from "../backup/mod.ts";
import { type DailyLink, findDailyLink } from "../daily/address.ts";
import { findShortLink, isMessage, type ShortLink } from "../gallery/short-link.ts";
import type { Offering } from "./drop.ts";

type Contents = { readonly parcel: Parcel | Replay } | { readonly backup: Backup };
export type Arrival = Contents | { readonly shortLink: ShortLink } | { readonly daily: DailyLink };

/** Several files make one parcel, so that they can import each other. Rejects in plain words. */
export async function readOffering(offering: Offering): Promise<Arrival> {
  if (typeof offering === "string") {
    const bytes = new TextEncoder().encode(offering);
    if (!isMessage(offering) || hasLink(offering) || isBackup(bytes)) return identify(bytes);
    const shortLink = findShortLink(offering);
    if (shortLink) return { shortLink };
    const daily = findDailyLink(offering);
    return daily ? { daily } : identify(bytes);
  }

  const parcels = [];
  for (const file of offering) {
    const arrival = identify(await bytesOf(file), file.name);
    if (offering.length === 1) return arrival;
    if ("backup" in arrival) throw new Error(`${file.name} is a backup. Open it by itself.`);
    if (isReplay(arrival.parcel)) throw new Error(`${file.name} is a run. Open it by itself.`);
    parcels.push(arrival.parcel);
  }
  const guests = parcels.flatMap(({ guests }) => guests);
  const distinct = guests.filter(({ file, source }, index) =>
    guests.findIndex((other) => other.file === file && other.source === source) === index
  );
  return { parcel: { ...parcels[0], guests: distinct } };
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    // One byte past the largest limit is enough to be refused, however large the file is.
    return new Uint8Array(await file.slice(0, MAX_BACKUP_BYTES + 1).arrayBuffer());
  } catch (cause) {
    throw new Error(`Could not read ${file.name}. It may be a folder, or have moved.`, { cause });
  }
}

export function needsUpdate(error: unknown): boolean {
  return error instanceof ShareError && error.kind === "too-new";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function identify(bytes: Uint8Array, name?: string): Contents {
  return isBackup(bytes) ? { backup: readBackup(bytes) } : { parcel: readAnyFile(bytes, name) };
}
