/** The little that the store needs of SQLite and of PostgreSQL. */

export type Value = string | number | null | Uint8Array;

/** Runs one statement, with its values in place of $1, $2 and so on, and gives its rows. */
export type Run = (sql: string, ...values: Value[]) => Promise<unknown[]>;

/** Where the two spell things differently. */
export interface Dialect {
  /** The type of a primary key that counts up by itself. */
  readonly serial: string;
  readonly bytes: string;
  /** The type of text that is compared byte by byte, whatever the locale. */
  readonly key: string;
  /** Follows the definition of a table that is all key. */
  readonly keyOnly: string;
  /** Holds off other servers' migrations until the transaction ends, if beginning one does not. */
  readonly migrationLock?: string;
  /** A table with one column, `value`, from a placeholder that holds a JSON list of strings. */
  strings(placeholder: string): string;
}

/** Connects when it is first used, and again after a failure. Throws `StoreUnavailable`. */
export interface Database {
  readonly dialect: Dialect;
  readonly run: Run;
  /** As `run`, for a query whose order is an index's, and which must not sort instead. */
  readonly walk: Run;
  /** All or nothing. `work` may be started again, so it must act through its `run` alone. */
  transaction<T>(work: (run: Run) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** PostgreSQL refuses a NUL, and neither database can hold half of a character. */
export function storable(value: Value): Value {
  return typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\uFFFD") : value;
}
