/** What the pages and the JSON API can ask of the gallery. */
import type { Copy, Entry, Page, Receipt } from "../../gallery/mod.ts";

/** Who is asking, for the rate limits. A route's context is one. */
export interface Visitor {
  readonly req: Request;
  readonly url: URL;
  readonly info?: { readonly remoteAddr: Deno.Addr };
}

export interface Report {
  readonly id: string;
  readonly title: string;
  readonly reason: string;
  /** In ISO 8601. */
  readonly reportedAt: string;
}

/** Arguments are checked here, so they may come straight from a request. Fails with `GalleryError`. */
export interface Gallery {
  /** Takes `q`, `game`, `sort` and `after`. An empty one counts as left out. */
  list(query: URLSearchParams): Promise<Page>;
  /** Fails with `not-found`, or with `gone` for an entry that was withdrawn or hidden. */
  get(id: string): Promise<Entry>;
  thumbnail(id: string): Promise<Uint8Array<ArrayBuffer>>;
  /** The site's root as the world sees it, ending in a slash. Links start with it. */
  publicUrl(visitor: Visitor): string;

  /** `read` gives a `Submission`, and is only called for a visitor who is within the rate limit. */
  publish(read: () => Promise<unknown>, visitor: Visitor): Promise<Receipt>;
  /** Where this secret's latest submission is in the queue: 1 is next, and 0 is being checked. */
  placeOf(secret: string): number | undefined;
  /** All that was ever published with this secret, newest first. */
  copies(secret: string, visitor: Visitor): Promise<Copy[]>;
  withdraw(id: string, secret: string, visitor: Visitor): Promise<void>;
  /** A play past the rate limit is not counted, and that is no failure. */
  countPlay(id: string, visitor: Visitor): Promise<void>;
  report(id: string, reason: unknown, visitor: Visitor): Promise<void>;
  /** Fails unless this is the operator's token. */
  moderate(token: string, visitor: Visitor): Promise<Moderation>;

  /** Resolves once the first try at listing the examples is over. Each call waits for it itself. */
  readonly ready: Promise<void>;
  close(): Promise<void>;
}

export interface Moderation {
  /** On entries that are still public, the newest first. */
  reports(): Promise<Report[]>;
  setHidden(id: string, hidden: boolean): Promise<void>;
}
