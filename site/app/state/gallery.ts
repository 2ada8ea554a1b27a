/** The gallery of the app's own host. */
import { galleryClient, GalleryError } from "../../gallery/mod.ts";

export const gallery = galleryClient(
  new URL(".", globalThis.location?.href ?? "http://localhost/"),
);

/** Whether a call failed because the entry is not, or is no longer, in the gallery. */
export function isAbsent(error: unknown): boolean {
  return error instanceof GalleryError && (error.code === "gone" || error.code === "not-found");
}
