/**
 * Backups: all that the app keeps, as one file. Restoring adds to what is there, whole or not at all.
 * @module
 */
import { isReserved } from "../../../session/mod.ts";
import { mergeDays, readDays } from "../daily.ts";
import { type Drafts, mergeDrafts, openDrafts } from "../drafts/mod.ts";
import type { Library } from "../library/mod.ts";
import { listPublications, mergePublications } from "../publications.ts";
import { gatherReplays, mergeReplays } from "../replays.ts";
import type { LocalStore } from "../storage/local.ts";
import { type Backup, writeBackup } from "./format.ts";
import { gatherValues, mergeValues } from "./values.ts";

export { type Backup, isBackup, MAX_BACKUP_BYTES, readBackup } from "./format.ts";

/** The part of the arcade that a backup touches. */
export interface Keeper {
  readonly library: Library;
  readonly store: LocalStore;
  /** Default: the page's own. */
  readonly drafts?: Drafts;
  notify(text: string): void;
  /** Takes in what a restore has stored. */
  refresh(): Promise<void>;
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

export async function makeBackup(keeper: Keeper): Promise<BackupFile> {
  const { problem: pluginProblem, ...plugins } = await keeper.library.holdings();
  const { problem = pluginProblem, drafts } = await (await draftsOf(keeper)).holdings();
  const publications = listPublications(keeper.store);
  const daily = readDays(keeper.store);
  const replays = gatherReplays(keeper.store);
  const backup = {
    ...gatherValues(keeper.store),
    plugins,
    drafts,
    ...publications.length > 0 && { publications },
    ...Object.keys(replays).length > 0 && { replays },
    ...Object.keys(daily).length > 0 && { daily },
  };
  const [day] = new Date().toISOString().split("T");
  return {
    name: `dino-arcade-${day}.backup.txt`,
    text: writeBackup(backup),
    summary: `It holds ${describe(backup)}.`,
    warning: problem && `Saved plugins and drafts may be missing from it: ${problem}.`,
  };
}

/** Gives a report for the player, or rejects with nothing changed. */
export async function restoreInto(keeper: Keeper, backup: Backup): Promise<string> {
  const { library, store } = keeper;
  const { kept, earlier } = backup.plugins;
  const name = [...kept, ...earlier].map(({ plugin }) => plugin.name)
    .find(isReserved);
  if (name) {
    throw new Error(`The name "${name}" belongs to a built-in plugin. Nothing was restored.`);
  }

  const drafts = backup.drafts.length ? await draftsOf(keeper) : undefined;
  const { writes: replays, leftOut } = mergeReplays(store, backup.replays);
  let undo: (() => void) | undefined;
  let clashes: string[] = [];
  try {
    // The two stores share no transaction, so the one that can be taken back goes first.
    const secrets = mergePublications(store, backup.publications);
    const days = mergeDays(store, backup.daily);
    undo = store.writeTogether(
      new Map([...mergeValues(store, backup), ...secrets, ...replays, ...days]),
    );
    if (kept.length || earlier.length || drafts) {
      clashes = await library.merge(backup.plugins, (within) => mergeDrafts(within, backup.drafts));
    }
  } catch (cause) {
    undo?.();
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`${reason} Nothing was restored.`, { cause });
  }
  await drafts?.refresh();
  await keeper.refresh();
  const shortfall = leftOut ? `, but had no room for ${leftOut} of the replays` : "";
  const report = `Restored ${describe(backup)}${shortfall}.`;
  if (!clashes.length) return report;
  return `${report} Of ${clashes.join(", ")}, the newer is in use and the other is in its history.`;
}

async function draftsOf({ drafts, notify }: Keeper): Promise<Drafts> {
  return drafts ?? await openDrafts(notify);
}

function describe(
  { plugins, drafts, settings, records, publications, replays, daily }: Backup,
): string {
  const count = ({ length }: readonly unknown[], noun: string) =>
    `${length} ${noun}${length === 1 ? "" : "s"}`;
  return new Intl.ListFormat("en-GB").format([
    count(plugins.kept, "plugin"),
    count(plugins.earlier, "earlier version"),
    count(drafts, "draft"),
    count(Object.keys(settings), "setting"),
    count(Object.values(records).flat(), "record"),
    ...replays ? [count(Object.keys(replays), "replay")] : [],
    ...publications ? [count(publications, "gallery secret")] : [],
    ...daily ? [count(Object.keys(daily), "daily result")] : [],
  ]);
}
