/** The ways in which a call to a gallery fails. */

/** Each code that a server sends, with its HTTP status. */
export const STATUSES = {
  "bad-request": 400,
  "unauthorised": 401,
  "forbidden": 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "conflict": 409,
  "gone": 410,
  "too-large": 413,
  "unsupported-type": 415,
  "refused": 422,
  "rate-limited": 429,
  "internal": 500,
  "busy": 503,
  "unavailable": 503,
} as const;

/** A client adds two of its own: nothing answered, or what answered is not a gallery. */
export type ErrorCode = keyof typeof STATUSES | "unreachable" | "no-gallery";

/** One reason why a plugin was refused. */
export interface Problem {
  /** Whole sentences, with the file and the line in them if they are known. */
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

/** Its message is fit to show, as text. */
export class GalleryError extends Error {
  override readonly name = "GalleryError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: { retryAfterSeconds?: number; problems?: readonly Problem[] } = {},
  ) {
    super(message);
  }

  /** Whether the gallery may have done what it was asked, all the same. */
  get isUncertain(): boolean {
    return ["unreachable", "no-gallery", "unavailable", "internal"].includes(this.code);
  }

  get status(): number {
    return this.code === "unreachable" || this.code === "no-gallery" ? 502 : STATUSES[this.code];
  }
}
