/** Which entry of the gallery a source came from, for the day that a remix of it is published. */
import { checksum, type SharePayload } from "../../formats/mod.ts";
import type { LocalStore } from "./storage/local.ts";

const KEYS = "origins/";

export function fingerprint(text: string): string {
  return checksum(new TextEncoder().encode(text));
}

/** A parcel's own plugin comes last, after those that it imports. */
export function noteOrigin(store: LocalStore, { guests }: SharePayload, id: string): void {
  for (const { source } of guests.slice(-1)) store.write(KEYS + fingerprint(source), id);
}

/** Only a hint: an address can claim any origin, and an entry can be withdrawn. */
export function originOf(store: LocalStore, source: string): string | undefined {
  return store.read(KEYS + fingerprint(source), (id) => typeof id === "string");
}
