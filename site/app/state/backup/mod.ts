/**
 * Backups: all that the app keeps, as one file. Restoring adds to what is there, whole or not at all.
 * @module
 */
import { type Backup, parseBackup, writeBackup } from "../../../formats/mod.ts";
import { isReserved } from "../../../session/mod.ts";
import { DAYS } from "../daily.ts";
import { type Drafts, mergeDrafts, openDrafts } from "../drafts/mod.ts";
import type { Library } from "../library/mod.ts";
import { OWN_MIXES } from "../mixes/mod.ts";
import { PUBLICATIONS } from "../publications.ts";
import { RECORDS } from "../records.ts";
import { REPLAYS } from "../replays.ts";
import { SETTINGS } from "../settings.ts";
import type { LocalStore } from "../storage/mod.ts";
import { checkValues, collectValues, countValues, type Kinds, mergeValues } from "./values.ts";

export { type Backup, isBackup, MAX_BACKUP_BYTES } from "../../../formats/backup/mod.ts";

/** What a backup holds besides plugins and drafts, in the order of its summary. */
const KINDS: Kinds = [...Object.values(SETTINGS), OWN_MIXES, RECORDS, REPLAYS, PUBLICATIONS, DAYS];

const LIST = new Intl.ListFormat("en-GB");

/** The part of the app that a backup touches. */
export interface Device {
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

export async function makeBackup(device: Device): Promise<BackupFile> {
  const { problem: pluginProblem, ...plugins } = await device.library.readAll();
  const { problem = pluginProblem, drafts } = await (await draftsOf(device)).readAll();
  const backup = { plugins, drafts, values: collectValues(KINDS, device.store) };
  const [day] = new Date().toISOString().split("T");
  return {
    name: `dino-arcade-${day}.backup.txt`,
    text: writeBackup(backup),
    summary: `It holds ${describe(backup)}.`,
    warning: problem && `Saved plugins and drafts may be missing from it: ${problem}.`,
  };
}

/** Throws, in plain words, unless the whole file is valid. */
export function readBackup(bytes: Uint8Array): Backup {
  const backup = parseBackup(bytes);
  checkValues(KINDS, backup.values);
  return backup;
}

/** Gives a report for the player, or rejects with nothing changed. */
export async function restoreInto(device: Device, backup: Backup): Promise<string> {
  const { library, store } = device;
  const { kept, earlier } = backup.plugins;
  const name = [...kept, ...earlier].map(({ plugin }) => plugin.name)
    .find(isReserved);
  if (name) {
    throw new Error(`The name "${name}" belongs to a built-in plugin. Nothing was restored.`);
  }

  const drafts = backup.drafts.length ? await draftsOf(device) : undefined;
  const { writes, leftOut } = mergeValues(KINDS, store, backup.values);
  let undo: (() => void) | undefined;
  let clashes: string[] = [];
  try {
    // The two stores share no transaction, so the one that can be taken back goes first.
    undo = store.writeAll(writes);
    if (kept.length || earlier.length || drafts) {
      clashes = await library.merge(backup.plugins, (within) => mergeDrafts(within, backup.drafts));
    }
  } catch (cause) {
    undo?.();
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`${reason} Nothing was restored.`, { cause });
  }
  await drafts?.refresh();
  await device.refresh();
  const shortfall = leftOut.length ? `, but had no room for ${LIST.format(leftOut)}` : "";
  const report = `Restored ${describe(backup)}${shortfall}.`;
  if (!clashes.length) return report;
  return `${report} Of ${clashes.join(", ")}, the newer is in use and the other is in its history.`;
}

async function draftsOf({ drafts, notify }: Device): Promise<Drafts> {
  return drafts ?? await openDrafts(notify);
}

function describe({ plugins, drafts, values }: Backup): string {
  const counts = new Map([
    ["plugin", plugins.kept.length],
    ["earlier version", plugins.earlier.length],
    ["draft", drafts.length],
    ...countValues(KINDS, values),
  ]);
  return LIST.format(
    [...counts].map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`),
  );
}
