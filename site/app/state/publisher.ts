/** Publishing and withdrawing, so that the device can account for each copy that became public. */
import type { SharePayload } from "../../formats/mod.ts";
import {
  type Copy,
  type GalleryClient,
  GalleryError,
  makeSecret,
  PUBLISHING_PATIENCE_MS,
  type Receipt,
} from "../../gallery/mod.ts";
import { fingerprint } from "./origins.ts";
import {
  forgetPublication,
  keepPublication,
  listPublications,
  type Publication,
} from "./publications.ts";
import type { LocalStore } from "./storage/mod.ts";

/** In place of a fingerprint, for a copy that was found by its secret. */
const UNKNOWN_CONTENT = "unknown";

export interface Publisher {
  readonly store: LocalStore;
  readonly gallery: GalleryClient;
}

interface Sending {
  readonly draft: { readonly id: string; readonly name: string };
  readonly parcel: SharePayload;
  readonly remixOf?: string;
  /** Whether it takes the place of the draft's last version. */
  readonly replacing: boolean;
  readonly unlisted?: boolean;
  /** Told each new place in the gallery's queue. */
  onPlace?(place: number): void;
}

export const fingerprintOf = (parcel: SharePayload) => fingerprint(JSON.stringify(parcel));

const UNLISTED_PREFIX = "unlisted_";

/** A draft's short links are filed under an id of their own, since they are no versions of its listing. */
export const unlistedIdOf = (draft: string) => UNLISTED_PREFIX + draft;
export const isUnlistedId = (draft: string) => draft.startsWith(UNLISTED_PREFIX);

/** Newest first. */
export function publicationsOf(store: LocalStore, draft: string): Publication[] {
  return listPublications(store).filter((each) => each.draft === draft);
}

export async function publishDraft(publisher: Publisher, sending: Sending): Promise<Receipt> {
  const { store, gallery } = publisher;
  const { draft, parcel, remixOf, replacing, unlisted, onPlace } = sending;
  // If this fails, the new copy only fails to replace one whose answer was lost.
  await findCopies(publisher, draft.id).catch(() => {});

  const sent = fingerprintOf(parcel);
  const own = publicationsOf(store, draft.id);
  const older = own.find(({ entry }) => entry);
  const earlierTry = own.find((each) => each.sent === sent);
  const secret = (earlierTry ?? older ?? own.at(0))?.secret ?? makeSecret();
  const replaces = replacing && older?.entry
    ? { id: older.entry.id, secret: older.secret }
    : undefined;

  // It is kept before it is sent, so an answer that is lost costs nothing.
  const unanswered = { secret, name: draft.name, draft: draft.id, sent, at: Date.now() };
  keepPublication(store, unanswered);
  /** Leaves things as they were before this try, unless another tab has since made its own. */
  function undo(): void {
    const isOwn = ({ entry, at }: Publication) => !entry && at === unanswered.at;
    if (!publicationsOf(store, draft.id).some(isOwn)) return;
    if (earlierTry && !earlierTry.entry) keepPublication(store, earlierTry);
    else forgetPublication(store, unanswered);
  }

  const submission = { parcel, secret, replaces, remixOf, unlisted };
  const receipt = await gallery.publish(submission, { onPlace }).catch((error) => {
    if (error instanceof GalleryError && !error.isUncertain) undo();
    throw error;
  });
  const { id, link } = receipt;
  if (receipt.secret) {
    keepPublication(store, { ...unanswered, entry: { id, link } });
    forgetPublication(store, unanswered);
  } else {
    undo();
  }
  return receipt;
}

/**
 * Asks the gallery what a draft's secrets have published, and brings the device's list up to date.
 * Gives the copies that are not withdrawn, newest first.
 */
export async function findCopies({ store, gallery }: Publisher, draft: string): Promise<Copy[]> {
  const found: Copy[] = [];
  for (const secret of new Set(publicationsOf(store, draft).map(({ secret }) => secret))) {
    for (const copy of await gallery.copies(secret)) {
      const { id, link, name, status, publishedAt } = copy;
      const known = listPublications(store)
        .find((each) => each.secret === secret && each.entry?.id === id);
      if (status === "withdrawn") {
        if (known) forgetPublication(store, known);
        continue;
      }
      found.push(copy);
      const at = Date.parse(publishedAt);
      const entry = { id, link };
      if (!known) keepPublication(store, { secret, name, draft, sent: UNKNOWN_CONTENT, at, entry });
    }
  }
  return found.sort((a, b) => b.publishedAt.localeCompare(a.publishedAt));
}

/** Oldest first, so that a failure half way brings no old version back into the lists. */
export async function withdrawCopies(
  { store, gallery }: Publisher,
  copies: readonly Copy[],
): Promise<void> {
  for (const { id, link } of copies.toReversed()) {
    const held = listPublications(store).filter(({ entry }) => entry?.id === id);
    // Backups may have brought the secret of the same content in another gallery.
    const publication = held.find(({ entry }) => entry?.link === link) ?? held.at(0);
    if (!publication) continue;
    await gallery.withdraw(id, publication.secret);
    forgetPublication(store, publication);
  }
}

/** What was sent so lately that the gallery may still be checking it. */
export function listAwaited(store: LocalStore, now: number): Publication[] {
  const all = listPublications(store);
  return all.filter(({ entry, secret, at }) =>
    !entry && now - at < PUBLISHING_PATIENCE_MS &&
    !all.some((other) =>
      other.entry && other.secret === secret && other.sent === UNKNOWN_CONTENT && other.at >= at
    )
  );
}
