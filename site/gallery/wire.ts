/** What the gallery's JSON API takes and gives. */
import type { SharePayload } from "../formats/mod.ts";

/** From the site's root. */
export const API_PATH = "api/v1/";
/** The shape that link previews expect. */
export const THUMBNAIL = { w: 600, h: 315 };
export const SORTS = ["newest", "played"] as const;

/** All of an entry's source and settings, as UTF-8. */
export const MAX_ENTRY_BYTES = 1_000_000;
export const MAX_ENTRY_GUESTS = 50;
export const MAX_SEARCH_CHARACTERS = 200;
export const MAX_REASON_CHARACTERS = 1000;

export type Sort = typeof SORTS[number];

/** An entry, as a list shows it. Its words are a stranger's. */
export interface Listing {
  /** Comes from the content, so it never changes meaning. */
  readonly id: string;
  readonly name: string;
  /** The one to show. It is the name, if the plugin has no title. */
  readonly title: string;
  /** These two are empty when the plugin does not say. */
  readonly description: string;
  readonly author: string;
  /** The game that it runs in. A whole new game has its own name here. */
  readonly game: string;
  readonly plays: number;
  /** In ISO 8601. */
  readonly publishedAt: string;
}

export interface Entry extends Listing {
  /** Each guest that it needs. The last is the one that the entry is named after. */
  readonly parcel: SharePayload;
  /** These two are null if there is none, or if it has gone from the gallery. */
  readonly remixOf: Listing | null;
  readonly newer: Listing | null;
  /** Left out unless it is true. */
  readonly unlisted?: boolean;
}

export interface Search {
  readonly q?: string;
  readonly game?: string;
  /** Default: newest. */
  readonly sort?: Sort;
  /** The `next` of the page before. */
  readonly after?: string;
}

export interface Page {
  readonly plugins: readonly Listing[];
  readonly next: string | null;
}

export interface Submission {
  /** The share payload, under the name that the API and the database have for it. */
  readonly parcel: SharePayload;
  readonly remixOf?: string;
  /** The older version, with its secret. */
  readonly replaces?: { readonly id: string; readonly secret: string };
  /**
   * From `makeSecret`. A publisher who keeps it before sending loses nothing if the answer is lost,
   * and can safely send again. Default: the older version's, or else one that the server makes.
   */
  readonly secret?: string;
  /** It gets a link, and is in no list or search. It cannot replace another. */
  readonly unlisted?: boolean;
}

export interface Receipt {
  readonly id: string;
  readonly link: string;
  /** False if the same content was there already. */
  readonly created: boolean;
  /** Left out if the entry is someone else's. */
  readonly secret?: string;
}

/** An entry, as the holder of its secret sees it. */
export interface Copy {
  readonly id: string;
  readonly link: string;
  readonly name: string;
  /** The id of its first version. Of one family, lists show the newest that is public. */
  readonly family: string;
  readonly status: "public" | "hidden" | "withdrawn";
  /** In ISO 8601. */
  readonly publishedAt: string;
  /** Left out unless it is true. */
  readonly unlisted?: boolean;
}

/** 192 random bits, as letters and digits. */
export function makeSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
