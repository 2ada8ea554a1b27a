/** How large an entry may be. A publisher can find out without sending it. */
import { filesOf } from "../../core/guest.ts";
import type { SharePayload } from "../formats/mod.ts";
import { t } from "../languages/mod.ts";
import { GalleryError } from "./error.ts";
import { MAX_ENTRY_BYTES, MAX_ENTRY_GUESTS } from "./wire.ts";

/** Fails with `too-large`. */
export function checkSize({ guests, ...settings }: SharePayload): void {
  const files = guests.flatMap(filesOf);
  if (files.length > MAX_ENTRY_GUESTS) {
    const message = t("This has {files} files, and the gallery takes {limit}.", {
      files: files.length,
      limit: MAX_ENTRY_GUESTS,
    });
    throw new GalleryError("too-large", message);
  }
  const text = files.map(({ source }) => source).join("") + JSON.stringify(settings);
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > MAX_ENTRY_BYTES) {
    const message = t("This has {bytes} bytes, and the gallery takes {limit}.", {
      bytes,
      limit: MAX_ENTRY_BYTES,
    });
    throw new GalleryError("too-large", message);
  }
}
