/** The ways in which sharing fails, each in one line that is fit to show. */
import { t } from "../../languages/mod.ts";
import { MAX_GUESTS, MAX_PAYLOAD_BYTES } from "./limits.ts";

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
  const message = t(
    "This {carrier, select, link {link} file {file} other {replay}} is damaged: {cause}. Ask for it again.",
    { carrier, cause },
  );
  return new ShareError("damaged", message);
}

export function tooLarge(carrier: Carrier): ShareError {
  const message = t(
    "This {carrier, select, link {link} file {file} other {replay}} is too large: the limit is {megabytes} MB of source.",
    { carrier, megabytes: MAX_PAYLOAD_BYTES / 1_000_000 },
  );
  return new ShareError("too-large", message);
}

export function tooManyGuests(carrier: Carrier): ShareError {
  const message = t(
    "This {carrier, select, link {link} file {file} other {replay}} holds more than {limit} plugins.",
    { carrier, limit: MAX_GUESTS },
  );
  return new ShareError("too-large", message);
}

export function tooNew(carrier: Carrier): ShareError {
  const message = t(
    "This {carrier, select, link {link} file {file} other {replay}} comes from a newer Dino Arcade: update the app to open it.",
    { carrier },
  );
  return new ShareError("too-new", message);
}

export function replayInstead(carrier: Carrier): ShareError {
  const message = t(
    'This {carrier, select, link {link} other {file}} is a replay, not a plugin. Open it in the app, or give it to "dino verify".',
    { carrier },
  );
  return new ShareError("other-kind", message);
}

export function pluginsInstead(): ShareError {
  const message = t(
    'This holds plugins, not a replay. Open it in the app, or give it to "dino check".',
  );
  return new ShareError("other-kind", message);
}
