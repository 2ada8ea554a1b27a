/** Where the gallery is kept: one `Store`, in an SQLite file or on PostgreSQL. */
export { BadCursor, NewerSchema, StoreUnavailable } from "./errors.ts";
export { openStore, type StoreOptions } from "./open.ts";
export type * from "./store.ts";
