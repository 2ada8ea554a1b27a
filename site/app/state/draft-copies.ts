/** Playing a draft puts copies of its plugins in the library. They go stale, so nothing may import them. */
import * as v from "valibot";
import type { GuestPlugin } from "../../../core/guest.ts";
import type { Draft } from "../../formats/mod.ts";
import { identityOf } from "../../session/mod.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";

/** By draft, the identity of the last copy under each name. */
const COPIES: Kind<Record<string, string>> = {
  key: "draft-copies/",
  schema: v.record(v.string(), v.string()),
};

export function noteCopies(store: LocalStore, { id }: Draft, copies: readonly GuestPlugin[]): void {
  const identities = Object.fromEntries(copies.map((copy) => [copy.name, identityOf(copy)]));
  store.write(COPIES, { ...store.read(COPIES, id), ...identities }, id);
}

/** The kept guests that are no copies from any of these drafts. */
export function withoutCopies(
  store: LocalStore,
  kept: readonly GuestPlugin[],
  drafts: readonly Draft[],
): GuestPlugin[] {
  const noted = store.readAll(COPIES);
  const copies = new Set(drafts.flatMap(({ id }) => Object.values(noted.get(id) ?? {})));
  return kept.filter((plugin) => !copies.has(identityOf(plugin)));
}

/** The id of the draft that one of these guests was copied from. Later guests build on earlier ones. */
export function findDraftOf(store: LocalStore, guests: readonly GuestPlugin[]): string | undefined {
  const noted = [...store.readAll(COPIES)];
  return guests.flatMap((guest) =>
    noted.filter(([, copies]) => copies[guest.name] === identityOf(guest)).map(([id]) => id)
  ).at(-1);
}
