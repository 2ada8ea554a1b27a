/** A device's storage in memory, which a test can break. */
import assert from "node:assert/strict";
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openLibrary } from "../../../../../site/app/state/library/mod.ts";
import { createNotices } from "../../../../../site/app/state/notices.ts";
import { openDatabase } from "../../../../../site/app/state/storage/database.ts";
import { openLocalStore } from "../../../../../site/app/state/storage/local.ts";
import { createDrafts } from "../../../../../site/app/state/drafts/store.ts";

export function guest(name: string, source = "first") {
  return { name, guest: { file: `${name}.ts`, source }, imports: [] };
}

export const sources = (plugins) => plugins.map((each) => (each.plugin ?? each).guest.source);

export function install(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

/** Wipes all storage. */
export function newDevice(): void {
  install("indexedDB", new IDBFactory());
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => storage[key] = text,
    removeItem: (key) => delete storage[key],
  });
  install("localStorage", storage);
}

/** For a test in which any notice is a failure. */
export const NO_NOTICES = { show: ({ text }) => assert.fail(text), clear() {} };

export async function openTab(timeoutMs?: number) {
  /** All that has been said, and the notices that still stand. */
  const [said, notices] = [[], createNotices()];
  const { show } = notices;
  notices.show = (notice) => {
    said.push(notice.text);
    show(notice);
  };
  const database = openDatabase(timeoutMs);
  const library = await openLibrary(notices, database);
  const drafts = createDrafts(notices, database);
  return {
    library,
    drafts,
    notices,
    said,
    standing: () => notices.list.value.map(({ text }) => text),
    store: openLocalStore(notices),
    refresh: () => Promise.resolve(),
  };
}

/** Until it is disposed, a method throws this error whenever `when` holds for its arguments. */
export function failing(owner, method: string, error: string, when = (..._) => true) {
  const real = owner[method];
  owner[method] = function (...args) {
    if (when(...args)) throw new DOMException("", error);
    return real.apply(this, args);
  };
  return { [Symbol.dispose]: () => owner[method] = real };
}
