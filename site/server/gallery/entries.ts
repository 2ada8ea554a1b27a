/** From what the store keeps to what the world may see. */
import type { SharePayload } from "../../formats/mod.ts";
import { type Entry, GalleryError, type Listing } from "../../gallery/mod.ts";
import { isId } from "./content-id.ts";
import type { Entry as Stored, Store, Summary } from "./store/mod.ts";

export function listingOf(summary: Summary): Listing {
  const { id, name, title, description, author, game, plays } = summary;
  const publishedAt = new Date(summary.publishedAt).toISOString();
  return { id, name, title, description, author, game, plays, publishedAt };
}

/** An entry of any status. Fails with `not-found`. */
export async function find(store: Store, id: string, what = "plugin"): Promise<Stored> {
  const entry = isId(id) && await store.get(id);
  if (!entry) throw new GalleryError("not-found", `There is no such ${what} in this gallery.`);
  return entry;
}

/** Fails with `gone` unless the entry is public. */
export function payloadOf({ status, parcel }: Stored): SharePayload {
  if (status === "public" && parcel) return parcel;
  const cause = status === "hidden" ? "hidden by the gallery's operator" : "withdrawn";
  throw new GalleryError("gone", `This plugin was ${cause}.`);
}

export async function showEntry(store: Store, id: string): Promise<Entry> {
  const entry = await find(store, id);
  const payload = payloadOf(entry);
  const [remixOf, newer] = await Promise.all([entry.remixOf, entry.newer].map(async (id) => {
    const related = id ? await store.get(id) : null;
    return related?.status === "public" && !related.unlisted ? listingOf(related) : null;
  }));
  return {
    ...listingOf(entry),
    parcel: payload,
    remixOf,
    newer,
    ...entry.unlisted && { unlisted: true },
  };
}
