/**
 * The backup file: all that a device stores, as text and back.
 * @module
 */
export {
  CHECKPOINT,
  type Checkpoint,
  DRAFT,
  type Draft,
  DRAFT_WITH_HISTORY,
  type DraftWithHistory,
} from "./drafts.ts";
export {
  type Backup,
  checkValue,
  isBackup,
  MAX_BACKUP_BYTES,
  newerBackupError,
  parseBackup,
  writeBackup,
} from "./file.ts";
export type { PluginVersion, PluginVersions } from "./plugins.ts";
export type { Envelope } from "./values.ts";
