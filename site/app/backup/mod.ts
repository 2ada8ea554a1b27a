/**
 * Backups: all that the app keeps, as one file. Restoring adds to what is there, whole or not at all.
 * @module
 */
import type { Library } from "../library/mod.ts";
import type { LocalStore } from "../storage/local.ts";
import { type Backup, writeBackup } from "./format.ts";
import { gatherValues, mergeValues } from "./values.ts";

export { type Backup, isBackup, MAX_BACKUP_BYTES, readBackup } from "./format.ts";

/** The part of the arcade that a backup touches. */
export interface Keeper {
  readonly library: Library;
  readonly store: LocalStore;
  /** Given no changes, applies the settings as they are stored. */
  choose(changes: Record<never, never>): Promise<void>;
}

export interface BackupFile {
  /** It ends in `.txt` because share sheets refuse `.json`. */
  readonly name: string;
  readonly text: string;
  /** What it holds, as a sentence. */
  readonly summary: string;
  /** What it may lack, and why. */
  readonly warning?: string;
}

export async function makeBackup({ library, store }: Keeper): Promise<BackupFile> {
  const { problem, ...plugins } = await library.holdings();
  const backup = { ...gatherValues(store), plugins };
  const [day] = new Date().toISOString().split("T");
  return {
    name: `dino-arcade-${day}.backup.txt`,
    text: writeBackup(backup),
    summary: `It holds ${describe(backup)}.`,
    warning: problem && `Saved plugins may be missing from it: ${problem}.`,
  };
}

/** Gives a report for the player, or rejects with nothing changed. */
export async function restoreInto(keeper: Keeper, backup: Backup): Promise<string> {
  const { library, store } = keeper;
  const { kept, earlier } = backup.plugins;
  let undo: (() => void) | undefined;
  let clashes: string[] = [];
  try {
    // The two stores share no transaction, so the one that can be taken back goes first.
    undo = store.writeTogether(mergeValues(store, backup));
    if (kept.length || earlier.length) clashes = await library.merge(backup.plugins);
  } catch (cause) {
    undo?.();
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`${reason} Nothing was restored.`, { cause });
  }
  await keeper.choose({});
  const report = `Restored ${describe(backup)}.`;
  if (!clashes.length) return report;
  return `${report} Of ${clashes.join(", ")}, the newer is in use and the other is in its history.`;
}

function describe({ plugins, settings, records }: Backup): string {
  const count = ({ length }: readonly unknown[], noun: string) =>
    `${length} ${noun}${length === 1 ? "" : "s"}`;
  return new Intl.ListFormat("en-GB").format([
    count(plugins.kept, "plugin"),
    count(plugins.earlier, "earlier version"),
    count(Object.keys(settings), "setting"),
    count(Object.values(records).flat(), "record"),
  ]);
}
