/** What the gallery asks of its storage. Callers check sizes and secrets; the store keeps facts. */
import type { SharePayload } from "../../../formats/mod.ts";

/** What a plugin says about itself. NULs and halves of characters are stored as U+FFFD. */
export interface Described {
  /** Derived from the payload's content. */
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly author: string;
  readonly game: string;
  /** In milliseconds since 1970. */
  readonly publishedAt: number;
}

export interface NewEntry extends Described {
  readonly parcel: SharePayload;
  /** A PNG. */
  readonly thumbnail: Uint8Array;
  /** Null if nobody may withdraw or replace it, as for the examples. */
  readonly secretHash: string | null;
  /** The same for all entries that have one secret. */
  readonly ownerHash?: string;
  readonly remixOf?: string;
  /** The id of any earlier version of it. Of all its versions, the newest public one is listed. */
  readonly replaces?: string;
  /** It is in no list or search. */
  readonly unlisted?: boolean;
}

export interface Summary extends Described {
  readonly plays: number;
  readonly remixOf: string | null;
}

export interface Entry extends Summary {
  /** Withdrawal is for ever, and outranks hiding. */
  readonly status: "public" | "hidden" | "withdrawn";
  /** Null once withdrawn. */
  readonly parcel: SharePayload | null;
  readonly secretHash: string | null;
  /** The id of its newest public version, if that is a later one. */
  readonly newer: string | null;
  readonly unlisted?: boolean;
}

/** A secret, as the store may know it. */
export interface Owner {
  /** The `ownerHash` of its entries. */
  readonly hash: string;
  /** The `secretHash` that this entry would have. */
  secretHash(id: string): string;
}

export interface Owned extends Pick<Entry, "id" | "name" | "status" | "publishedAt" | "unlisted"> {
  /** The id of its first version. */
  readonly family: string;
}

export type Sort = "newest" | "played";

export interface Query {
  /** Each word must begin a word of the name, title, description, author or game. */
  readonly text?: string;
  readonly game?: string;
  /** Default "newest". */
  readonly sort?: Sort;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface Page {
  readonly entries: readonly Summary[];
  readonly next: string | null;
}

export interface Report {
  readonly id: string;
  readonly reason: string;
  /** In milliseconds since 1970. */
  readonly reportedAt: number;
}

export interface Tally {
  /** How many times the key has been counted in its window, this time included. */
  readonly count: number;
  /** When the window ends, in milliseconds since 1970. */
  readonly resetsAt: number;
}

/** A change is on disk when its promise resolves. Any call may throw `StoreUnavailable`. */
export interface Store {
  /** Resolves if the database answers and its schema is up to date. */
  ping(): Promise<void>;
  /** False, and nothing changes, if the id has ever been added. Of racing callers, one gets true. */
  add(entry: NewEntry): Promise<boolean>;
  /** An entry of any status. */
  get(id: string): Promise<Entry | null>;
  /** A secret's entries, of any status, newest first. */
  owned(owner: Owner): Promise<Owned[]>;
  /** A public entry's thumbnail. */
  thumbnail(id: string): Promise<Uint8Array<ArrayBuffer> | null>;
  /** Throws `BadCursor` if `after` is not from a page in the same order. */
  list(query: Query): Promise<Page>;
  /** Erases the payload and the thumbnail, and keeps the id taken. False if there is no such id. */
  withdraw(id: string): Promise<boolean>;
  /** False if there is no such id. */
  setHidden(id: string, hidden: boolean): Promise<boolean>;
  /** False unless the entry is public. */
  countPlay(id: string): Promise<boolean>;
  /** False unless the entry is public. */
  report(report: Report): Promise<boolean>;
  /** The latest reports on entries that are still public, newest first. */
  reports(limit: number): Promise<(Report & { readonly title: string })[]>;
  /** Counts one use of a key, for all servers at once. Its window opens at its first use. */
  tally(key: string, windowMs: number, now: number): Promise<Tally>;
  close(): Promise<void>;
}
