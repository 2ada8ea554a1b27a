/** What this device has published, each with the secret that proves it. Backups carry these too. */
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import type { BackedUpKind, LocalStore } from "./storage/mod.ts";

const token = v.pipe(v.string(), v.regex(/^\w{1,200}$/, "1 to 200 letters and digits"));

const PUBLICATION = v.object({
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

/** Stored ids come in more than one form, so compare identities. A restore adds what is missing. */
export const PUBLICATIONS: BackedUpKind<Publication> = {
  key: "secrets/",
  schema: PUBLICATION,
  describe: (count) =>
    t("{count, plural, one {# gallery secret} other {# gallery secrets}}", { count }),
  merge(ours, theirs) {
    const writes = new Map([...theirs.values()].map((each) => [identityOf(each), each]));
    for (const own of ours.values()) writes.delete(identityOf(own));
    return { writes };
  },
};

function findId(store: LocalStore, publication: Publication): string | undefined {
  return [...store.readAll(PUBLICATIONS)]
    .find(([, stored]) => identityOf(stored) === identityOf(publication))?.[0];
}

/** Newest first. */
export function listPublications(store: LocalStore): Publication[] {
  return [...store.readAll(PUBLICATIONS).values()].sort((a, b) => b.at - a.at);
}

/** Throws if it would not outlast the page. */
export function keepPublication(store: LocalStore, publication: Publication): void {
  const id = findId(store, publication) ?? identityOf(publication);
  store.writeAll([{ kind: PUBLICATIONS, id, value: publication }]);
}

export function forgetPublication(store: LocalStore, publication: Publication): void {
  const id = findId(store, publication);
  if (id) store.write(PUBLICATIONS, undefined, id);
}
