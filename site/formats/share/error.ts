/** The ways in which sharing fails, each in one line that is fit to show. */
import { MAX_PAYLOAD_BYTES } from "./limits.ts";

/** What an error calls the thing that it is about. */
export type Carrier = "link" | "file" | "replay";

/** `other-kind` is a replay where plugins were wanted, or the reverse. */
type Kind = "damaged" | "too-large" | "too-new" | "unreadable" | "other-kind";

export class ShareError extends Error {
  override readonly name = "ShareError";

  constructor(readonly kind: Kind, message: string) {
    super(message);
  }
}

export function damaged(carrier: Carrier, cause: string): ShareError {
  return new ShareError("damaged", `This ${carrier} is damaged: ${cause}. Ask for it again.`);
}

export function tooLarge(carrier: Carrier): ShareError {
  const limit = `${MAX_PAYLOAD_BYTES / 1_000_000} MB`;
  return new ShareError(
    "too-large",
    `This ${carrier} is too large: the limit is ${limit} of source.`,
  );
}

export function tooNew(carrier: Carrier): ShareError {
  const message = `This ${carrier} comes from a newer Dino Arcade: update the app to open it.`;
  return new ShareError("too-new", message);
}

export function replayInstead(carrier: Carrier): ShareError {
  const advice = 'Open it in the app, or give it to "dino verify"';
  return new ShareError("other-kind", `This ${carrier} is a replay, not a plugin. ${advice}.`);
}

export function pluginsInstead(): ShareError {
  const advice = 'Open it in the app, or give it to "dino check"';
  return new ShareError("other-kind", `This holds plugins, not a replay. ${advice}.`);
}
