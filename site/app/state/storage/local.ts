/**
 * Small values, in `localStorage` because it answers at once. Each has a key of its own, so one
 * damaged value costs no other.
 */
import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { t } from "../../../languages/mod.ts";
import { STORAGE_PREFIX } from "../../boot/mod.ts";
import type { NoticeSink } from "../notices.ts";
import { hasKey, type Kind, migrate, toEnvelope, versionOf } from "./kind.ts";

const UNSAVED_CAUSE = "values-unsaved";

export interface Write<Value = unknown> {
  readonly kind: Kind<Value>;
  readonly id: string;
  readonly value: Value;
}

/** Reading subscribes to just what was read, and follows other tabs. It never sets a signal. */
export interface LocalStore {
  /** The same object for as long as the stored text is the same, so do not change it. */
  read<Value>(kind: Kind<Value>, id?: string): Value | undefined;
  /** By id, in order. */
  readAll<Value>(kind: Kind<Value>): Map<string, Value>;
  /** In order. It reads no value, and subscribes only to their coming and going. */
  ids(kind: Kind<unknown>): string[];
  /** The characters that a value takes, or 0 if there is none. */
  size(kind: Kind<unknown>, id: string): number;
  /** False while the latest write is held only in memory. */
  isSaved(kind: Kind<unknown>, id: string): boolean;
  /** Undefined removes it. What storage refuses is held in memory, with a warning, until it has room. */
  write<Value>(kind: Kind<Value>, value: NoInfer<Value> | undefined, id?: string): void;
  /** Saves all of these, and gives a way to undo that. Or it saves none, and throws. */
  writeAll(writes: readonly Write[]): () => void;
  /** Where to tell the player of something that was not saved. */
  readonly notices: NoticeSink;
}

/** A value as it is stored: `{"version":1,"value":…}`. */
export function serialize<Value>(kind: Kind<Value>, value: Value): string {
  return JSON.stringify(toEnvelope(kind, value));
}

/** `keyPrefix` starts each key, and so keeps it apart from all else on this origin. */
export function openLocalStore(notices: NoticeSink, keyPrefix = STORAGE_PREFIX): LocalStore {
  const { getItem, trySetItem, storedKeys } = storageUnder(keyPrefix);
  const warn = (text: string, cause?: string) => notices.show({ kind: "problem", text, cause });
  /** By key, the text that storage did not take. Null is a removal. */
  const unsaved = new Map<string, string | null>();
  /** The kinds of those that it had no room for, or was closed to. They are tried again. */
  const refused = new Map<string, Kind<unknown>>();
  const parsed = new Map<string, { text: string; value: unknown }>();
  /** A count of changes for each key that has been read, and for each prefix that has been listed. */
  const changes = new Map<string, Signal<number>>();
  const listedPrefixes = new Set<string>();

  function subscribe(key: string): void {
    const count = changes.get(key) ?? signal(0);
    changes.set(key, count);
    count.value;
  }

  function wake(keys: Iterable<string>): void {
    batch(() => {
      for (const key of keys) {
        const count = changes.get(key);
        if (count) count.value = count.peek() + 1;
      }
    });
  }

  function announce(key: string, before: string | null, after: string | null): void {
    if (before === after) return;
    const lists = before === null || after === null ? [...listedPrefixes] : [];
    wake([key, ...lists.filter((prefix) => key.startsWith(prefix))]);
  }

  function textAt(key: string): string | null {
    const text = unsaved.get(key);
    return text === undefined ? getItem(key) : text;
  }

  /** A read may be part of a render, so its warnings wait until that is over. */
  function parse(kind: Kind<unknown>, key: string, text: string): unknown {
    if (isTooNew(kind, text)) {
      return void queueMicrotask(() => warn(tooNewMessage(kind)));
    }
    try {
      const envelope = JSON.parse(text);
      const value = migrate(kind, envelope);
      const isKnown = envelope.version >= 1 && envelope.version <= versionOf(kind);
      if (isKnown && v.is(kind.schema, value)) return value;
    } catch {
      // It is not JSON, or a migration could not read it: two more ways to be damaged.
    }
    if (trySetItem(`damaged/${key}`, text)) trySetItem(key, null);
    queueMicrotask(() => {
      warn(
        t("Something damaged was found in {things}, and has been set aside.", {
          things: subject(kind),
        }),
      );
      announce(key, text, null);
    });
  }

  function read<Value>(kind: Kind<Value>, id = ""): Value | undefined {
    const key = kind.key + id;
    subscribe(key);
    const text = textAt(key);
    if (text === null) return void parsed.delete(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parse(kind, key, text) });
    // A key belongs to one kind, whose schema `parse` has checked.
    return parsed.get(key)?.value as Value | undefined;
  }

  function ids(kind: Kind<unknown>): string[] {
    listedPrefixes.add(kind.key);
    subscribe(kind.key);
    return [...new Set([...storedKeys(), ...unsaved.keys()])]
      .filter((key) => hasKey(kind, key) && unsaved.get(key) !== null)
      .map((key) => key.slice(kind.key.length))
      .sort();
  }

  /** Saves it or throws, and gives a way to undo it. */
  function writeOrThrow({ kind, id, value }: Write): () => void {
    const key = kind.key + id;
    const [stored, held, before] = [getItem(key), unsaved.get(key), textAt(key)];
    if (isTooNew(kind, stored)) {
      throw new Error(tooNewMessage(kind));
    }
    const text = serialize(kind, value);
    if (!trySetItem(key, text)) {
      throw new Error(refusalMessage(kind));
    }
    unsaved.delete(key);
    announce(key, before, text);
    return () => {
      trySetItem(key, stored);
      if (held !== undefined) unsaved.set(key, held);
      announce(key, text, before);
    };
  }

  function retryRefused(): void {
    if (!refused.size) return;
    for (const [key, kind] of refused) {
      const text = unsaved.get(key);
      if (text !== undefined && (isTooNew(kind, getItem(key)) || !trySetItem(key, text))) continue;
      unsaved.delete(key);
      refused.delete(key);
    }
    if (!refused.size) notices.clear(UNSAVED_CAUSE);
  }

  // The player may have left to make room.
  addEventListener("focus", retryRefused);
  // Other tabs' writes. There is no key when one has cleared all of storage.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key === null) wake(changes.keys());
    else if (key.startsWith(keyPrefix)) {
      announce(key.slice(keyPrefix.length), oldValue, newValue);
    }
  });
  // A page that comes back from the back/forward cache has heard of none of them.
  addEventListener("pageshow", ({ persisted }) => persisted && wake(changes.keys()));

  return {
    read,
    ids,
    notices,
    readAll: (kind) =>
      new Map(
        ids(kind).flatMap((id) => {
          const value = read(kind, id);
          return value === undefined ? [] : [[id, value] as const];
        }),
      ),
    size: (kind, id) => textAt(kind.key + id)?.length ?? 0,
    isSaved: (kind, id) => !unsaved.has(kind.key + id),
    write(kind, value, id = "") {
      const key = kind.key + id;
      const before = textAt(key);
      const text = value === undefined ? null : serialize(kind, value);
      // Removing what is not there loses nothing, so it is no cause for a warning.
      if (text === null && before === null) return;
      unsaved.set(key, text);
      if (isTooNew(kind, getItem(key))) warn(tooNewMessage(kind));
      else if (trySetItem(key, text)) {
        unsaved.delete(key);
        retryRefused();
      } else {
        refused.set(key, kind);
        warn(refusalMessage(kind), UNSAVED_CAUSE);
      }
      announce(key, before, text);
    },
    writeAll(writes) {
      const steps: (() => void)[] = [];
      // Last first, so that each earlier value finds the room that it had.
      const undo = () => batch(() => steps.splice(0).reverse().forEach((step) => step()));
      batch(() => {
        try {
          for (const write of writes) steps.push(writeOrThrow(write));
        } catch (error) {
          undo();
          throw error;
        }
      });
      return undo;
    },
  };
}

/** What messages call a kind. */
function subject({ key }: Kind<unknown>): string {
  switch (key.split("/")[0]) {
    case "settings":
      return t("your settings");
    case "records":
      return t("your records");
    case "replays":
      return t("your replays");
    case "saves":
    case "save-ids":
      return t("your saved games");
    case "mixes":
    case "recent-mixes":
      return t("your mixes");
    case "drafts":
      return t("your projects");
    default:
      return t("your data");
  }
}

function tooNewMessage(kind: Kind<unknown>): string {
  return t("Update the app to use {things}, which a newer version saved.", {
    things: subject(kind),
  });
}

function refusalMessage(kind: Kind<unknown>): string {
  return t("Could not keep {things}: this browser's storage is full or blocked.", {
    things: subject(kind),
  });
}

/** The version comes first in the text, so that a write need not parse what it replaces. */
function isTooNew(kind: Kind<unknown>, text: string | null): boolean {
  return Number(text?.match(/^\{\s*"version":\s*(\d+)/)?.[1]) > versionOf(kind);
}

/** Storage that is denied throws at any use. It reads as empty, and a write says that it failed. */
function storageUnder(prefix: string) {
  function getItem(key: string): string | null {
    try {
      return localStorage.getItem(prefix + key);
    } catch {
      return null;
    }
  }

  function trySetItem(key: string, text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, text);
      return true;
    } catch {
      return false;
    }
  }

  function storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }

  return { getItem, trySetItem, storedKeys };
}
