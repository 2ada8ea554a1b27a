/** Which entry of the gallery a source came from, for the day that a remix of it is published. */
import * as v from "valibot";
import { codeOf } from "../../../core/guest.ts";
import { checksum, type SharePayload } from "../../formats/mod.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";

/** An entry's id, by the fingerprint of its source. */
const ORIGINS: Kind<string> = { key: "origins/", schema: v.string() };

export function fingerprint(text: string): string {
  return checksum(new TextEncoder().encode(text));
}

/** A payload's own plugin comes last, after those that it imports. */
export function noteOrigin(store: LocalStore, { guests }: SharePayload, id: string): void {
  for (const guest of guests.slice(-1)) store.write(ORIGINS, id, fingerprint(codeOf(guest)));
}

/** `code` is from `codeOf`. Only a hint: an address can claim any origin, and an entry can be withdrawn. */
export function originOf(store: LocalStore, code: string): string | undefined {
  return store.read(ORIGINS, fingerprint(code));
}
