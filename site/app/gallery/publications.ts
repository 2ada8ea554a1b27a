/** What this device has published, each with the secret that proves it. Backups carry these too. */
import * as v from "valibot";
import type { LocalStore } from "../storage/local.ts";

const KEYS = "secrets/";

const token = v.pipe(v.string(), v.regex(/^\w{1,200}$/));

export const PUBLICATION = v.object({
  secret: token,
  /** The plugin's name, and the id of the draft that it was. */
  name: v.string(),
  draft: token,
  /** The fingerprint of what was sent. */
  sent: token,
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** There is none until the gallery has answered. */
  entry: v.optional(v.object({ id: token, link: v.string() })),
});

export type Publication = Readonly<v.InferOutput<typeof PUBLICATION>>;

const keyOf = ({ entry, draft }: Publication) => KEYS + (entry?.id ?? `unanswered-${draft}`);

function read(store: LocalStore, key: string): Publication | undefined {
  return store.read(key, (value) => v.is(PUBLICATION, value));
}

/** Newest first. */
export function listPublications(store: LocalStore): Publication[] {
  return store.keys(KEYS).flatMap((key) => read(store, key) ?? []).sort((a, b) => b.at - a.at);
}

/** Throws if it would not outlast the page. */
export function keepPublication(store: LocalStore, publication: Publication): void {
  store.writeTogether(new Map([[keyOf(publication), publication]]));
}

export function forgetPublication(store: LocalStore, publication: Publication): void {
  store.write(keyOf(publication), undefined);
}

/** What to write, by key, to add a backup's. A secret that is already here stands. */
export function mergePublications(
  store: LocalStore,
  others: readonly Publication[] = [],
): [string, Publication][] {
  return others.filter((other) => !read(store, keyOf(other))).map((other) => [keyOf(other), other]);
}
