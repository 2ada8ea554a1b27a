/** Names that the page must know by itself, and that later code agrees on. */

/** Starts each key in `localStorage`, since a static host's origin may be shared with other apps. */
export const STORAGE_PREFIX = "dino-arcade/";

/** The message with which a page asks a waiting worker to take over. Every build must know it. */
export const TAKE_OVER = "take-over";

/** What the app reopens on. While nothing is stored under it, that is the first frame's game. */
export const LAST_PLAYED_KEY = "last-played";
