/** What the cache hands out: one handle for each asset, and counted references to it. */

/** An asset's identity. It stays the same object while its value loads, fails or is replaced. */
export interface Handle<Value = unknown> {
  readonly key: string;
  readonly state: "loading" | "ready" | "failed" | "freed";
  /** There is one only while it is ready. */
  readonly value: Value | undefined;
  /** Why it failed. */
  readonly error: unknown;
  /** How many references of each kind it has. */
  readonly strong: number;
  readonly weak: number;
  /** Waits for the value, or rejects with the error. */
  loaded(): Promise<Value>;
  /** Gives each holder a new value at once. Throws unless it is ready. */
  replace(value: Value): void;
  /** Refers to the asset without keeping it. */
  watch(): WeakReference<Value>;
}

/** Keeps an asset in the cache. */
export interface Reference<Value, Placeholder = Value> {
  readonly handle: Handle<Value>;
  /** The asset, or this holder's placeholder while it is loading or has failed. */
  readonly value: Value | Placeholder;
  /** Only the first call counts. */
  release(): void;
}

export interface WeakReference<Value> {
  /** Gone once the asset has been freed. */
  readonly handle: Handle<Value> | undefined;
  /** Only the first call counts. */
  release(): void;
}

/**
 * Makes an asset, now or later. `need` loads another one first, and keeps it for as long as this
 * one lives. Needs are declared on the way, since an asset may have to be read to learn them.
 */
export type Loader<Value> = (
  need: (key: string, load: Loader<Value>) => Promise<Value>,
) => Value | Promise<Value>;
