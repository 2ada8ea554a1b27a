/** What happens to a submission: it is recognised, or else checked and stored. */
import { GalleryError, makeSecret, type Receipt, type Submission } from "../../gallery/mod.ts";
import { digestOf, idOf } from "./content-id.ts";
import { find, payloadOf } from "./entries.ts";
import type { CheckedEntry } from "./checker.ts";
import { hashSecret, isSecretOf, ownerOf } from "./secrets.ts";
import type { Entry, Store } from "./store/mod.ts";

export async function publish(
  store: Store,
  submission: Submission,
  check: (id: string) => Promise<CheckedEntry>,
): Promise<Omit<Receipt, "link">> {
  const { parcel: payload, replaces, unlisted } = submission;
  const id = idOf(payload, unlisted);
  const secret = submission.secret ?? replaces?.secret ?? makeSecret();
  const older = replaces && await findOwn(store, replaces.id, replaces.secret);
  const original = submission.remixOf && await find(store, submission.remixOf, "plugin to remix");
  // Or a new version would be the way round the operator.
  if (older?.status === "hidden") payloadOf(older);
  // As would the same content, with or without a listing.
  const counterpart = await store.get(idOf(payload, !unlisted));
  if (counterpart?.status === "hidden") payloadOf(counterpart);

  let existing = await store.get(id);
  if (!existing) {
    const created = await store.add({
      ...await check(id),
      id,
      parcel: payload,
      publishedAt: Date.now(),
      secretHash: hashSecret(id, secret),
      ownerHash: ownerOf(secret).hash,
      remixOf: original ? original.id : older?.remixOf ?? undefined,
      replaces: older?.id,
      unlisted,
    });
    if (created) return { id, created, secret };
    existing = await find(store, id);
  }
  await checkIsRepeat(store, submission, existing);
  return { id, created: false, ...isSecretOf(existing, secret) && { secret } };
}

/** Fails with `forbidden` unless this is the entry's secret. */
export async function findOwn(store: Store, id: string, secret: string): Promise<Entry> {
  const entry = await find(store, id);
  if (isSecretOf(entry, secret)) return entry;
  throw new GalleryError("forbidden", "That is not this plugin's secret.");
}

/** Fails unless the entry that has a submission's id is all that the submission asks for. */
async function checkIsRepeat(store: Store, { parcel, replaces }: Submission, existing: Entry) {
  if (existing.status === "withdrawn") {
    const message = "This very plugin was withdrawn, which is for ever. Change it to publish it.";
    throw new GalleryError("gone", message);
  }
  if (digestOf(payloadOf(existing)) !== digestOf(parcel)) {
    throw new GalleryError("conflict", "Another plugin has this one's id. Change any character.");
  }
  if (!replaces || replaces.id === existing.id) return;
  if ((await find(store, replaces.id)).newer === existing.id) return;
  const message = `This is in the gallery already, as ${existing.id}. ` +
    "Change it to publish it as a newer version.";
  throw new GalleryError("conflict", message);
}
