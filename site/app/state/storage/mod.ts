/**
 * Where values are kept: local storage and IndexedDB, with their versions and migrations.
 * @module
 */
export { explain, pageDatabase, type Transaction } from "./database.ts";
export { readCurrent, saveVersion, type VersionedTable } from "./history.ts";
export { newId } from "./id.ts";
export {
  type BackedUpKind,
  hasKey,
  type Kind,
  mergeEach,
  migrate,
  type Migration,
  toEnvelope,
  type Values,
  versionOf,
} from "./kind.ts";
export { type LocalStore, openLocalStore, serialize, type Write } from "./local.ts";
export { askToPersist, warnOnceIfRefused } from "./persistence.ts";
