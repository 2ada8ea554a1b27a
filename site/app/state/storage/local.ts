/**
 * Small values that the first frame needs, kept in `localStorage` because it answers at once. Each
 * has a key of its own, so one damaged value costs no other.
 */
import { signal } from "@preact/signals";
import { STORAGE_PREFIX } from "../../boot/mod.ts";

/** The version of the envelope, `{ "version": 1, "value": … }`, and of all that goes in it. */
const STORAGE_VERSION = 1;

export interface LocalStore {
  /** The value, if there is one and it passes the check. */
  read<Value>(key: string, check: (value: unknown) => value is Value): Value | undefined;
  /** Saves a value, or removes it if it is undefined. */
  write(key: string, value: unknown): void;
  /** Saves all of these, and gives a way to take that back. Or it saves none, and throws. */
  writeTogether(values: ReadonlyMap<string, unknown>): () => void;
  /** The keys that start with this. */
  keys(start: string): string[];
  /** The characters that a value takes, or 0 if there is none. */
  size(key: string): number;
  /** Tells the player of something that was not kept. */
  warn(text: string): void;
}

/** A value as it is stored. */
export function wrap(value: unknown): string {
  return JSON.stringify({ version: STORAGE_VERSION, value });
}

/** What `write` cannot save lasts until the page closes, and `warn` says so. */
export function openLocalStore(warn: (text: string) => void): LocalStore {
  const unsaved = new Map<string, unknown>();
  const tooNew = new Set<string>();
  const revision = signal(0);
  const changed = () => revision.value = revision.peek() + 1;
  const subject = (key: string) => key.split("/")[0];

  function load(key: string, check: (value: unknown) => boolean): unknown {
    const text = localStorage.getItem(STORAGE_PREFIX + key);
    if (text === null) return undefined;
    try {
      const { version, value } = JSON.parse(text);
      if (version === STORAGE_VERSION && check(value)) return value;
      if (version > STORAGE_VERSION) {
        tooNew.add(key);
        return warn(`Update the app to use your saved ${subject(key)}.`);
      }
    } catch {
      // It is not JSON, which is one more way to be damaged.
    }
    warn(`Some saved ${subject(key)} were damaged, and have been set aside.`);
    localStorage.setItem(`${STORAGE_PREFIX}damaged/${key}`, text);
    localStorage.removeItem(STORAGE_PREFIX + key);
  }

  return {
    warn,
    size(key) {
      if (unsaved.has(key)) {
        return unsaved.get(key) === undefined ? 0 : wrap(unsaved.get(key)).length;
      }
      try {
        return localStorage.getItem(STORAGE_PREFIX + key)?.length ?? 0;
      } catch {
        return 0;
      }
    },
    read(key, check) {
      revision.value;
      try {
        const value = unsaved.has(key) ? unsaved.get(key) : load(key, check);
        return check(value) ? value : undefined;
      } catch {
        // Storage is denied. That is worth saying only when there is something to keep.
        return undefined;
      }
    },
    keys(start) {
      revision.value;
      const keys = new Set(unsaved.keys());
      try {
        for (const key of Object.keys(localStorage)) {
          if (key.startsWith(STORAGE_PREFIX)) keys.add(key.slice(STORAGE_PREFIX.length));
        }
      } catch {
        // Storage is denied, and what this page holds is all that there is.
      }
      return [...keys].filter((key) => key.startsWith(start));
    },
    writeTogether(values) {
      const newer = [...values.keys()].find((key) => tooNew.has(key));
      if (newer) throw new Error(`Update the app to change your saved ${subject(newer)}.`);
      const steps: (() => void)[] = [];
      // Last first, so that each earlier value finds the room that it had.
      const undo = () => steps.splice(0).reverse().forEach((step) => step());
      for (const [key, value] of values) {
        try {
          const [text, held] = [localStorage.getItem(STORAGE_PREFIX + key), unsaved.get(key)];
          localStorage.setItem(STORAGE_PREFIX + key, wrap(value));
          const wasHeld = unsaved.delete(key);
          steps.push(() => {
            if (wasHeld) unsaved.set(key, held);
            if (text === null) localStorage.removeItem(STORAGE_PREFIX + key);
            else localStorage.setItem(STORAGE_PREFIX + key, text);
          });
        } catch (cause) {
          undo();
          const reason = "this browser's storage is full or blocked";
          throw new Error(`The ${subject(key)} could not be saved: ${reason}.`, { cause });
        }
      }
      changed();
      return undo;
    },
    write(key, value) {
      unsaved.set(key, value);
      changed();
      if (tooNew.has(key)) return;
      try {
        if (value === undefined) localStorage.removeItem(STORAGE_PREFIX + key);
        else localStorage.setItem(STORAGE_PREFIX + key, wrap(value));
        unsaved.delete(key);
      } catch {
        warn(`Could not keep your ${subject(key)}: this browser's storage is full or blocked.`);
      }
    },
  };
}
