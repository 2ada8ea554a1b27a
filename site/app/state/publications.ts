/** What this device has published, each with the secret that proves it. Backups carry these too. */
import * as v from "valibot";
import type { LocalStore } from "./storage/local.ts";

const KEYS = "secrets/";

const token = v.pipe(v.string(), v.regex(/^\w{1,200}$/, "1 to 200 letters and digits"));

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

/** Two publications with different secrets never have the same identity, so neither is lost. */
const identityOf = ({ entry, sent, secret }: Publication) =>
  `${entry?.id ?? `unanswered-${sent}`}-${secret}`;

/** By key. An earlier release chose its keys otherwise, so a key says nothing of its value. */
function readAll(store: LocalStore): [string, Publication][] {
  return store.keys(KEYS).flatMap((key): [string, Publication][] => {
    const publication = store.read(key, (value) => v.is(PUBLICATION, value));
    return publication ? [[key, publication]] : [];
  });
}

function findKey(store: LocalStore, publication: Publication): string | undefined {
  return readAll(store).find(([, kept]) => identityOf(kept) === identityOf(publication))?.[0];
}

/** Newest first. */
export function listPublications(store: LocalStore): Publication[] {
  return readAll(store).map(([, publication]) => publication).sort((a, b) => b.at - a.at);
}

/** Throws if it would not outlast the page. */
export function keepPublication(store: LocalStore, publication: Publication): void {
  const key = findKey(store, publication) ?? KEYS + identityOf(publication);
  store.writeTogether(new Map([[key, publication]]));
}

export function forgetPublication(store: LocalStore, publication: Publication): void {
  const key = findKey(store, publication);
  if (key) store.write(key, undefined);
}

/** What to write, by key, to add a backup's to those that are here. */
export function mergePublications(
  store: LocalStore,
  others: readonly Publication[] = [],
): [string, Publication][] {
  const here = new Set(listPublications(store).map(identityOf));
  return others.filter((other) => !here.has(identityOf(other)))
    .map((other) => [KEYS + identityOf(other), other]);
}
