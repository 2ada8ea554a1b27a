/**
 * Backups: all that the app keeps, as one file. Restoring adds to what is there, whole or not at all.
 * @module
 */
import { type Backup, parseBackup, writeBackup } from "../../../formats/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { language, t } from "../../../languages/mod.ts";
import { isReserved } from "../../../session/mod.ts";
import { DAYS } from "../daily.ts";
import { type Drafts, mergeDrafts, openDrafts } from "../drafts/mod.ts";
import type { Library } from "../library/mod.ts";
import { OWN_MIXES } from "../mixes/mod.ts";
import { messageOf, type NoticeSink } from "../notices.ts";
import { PUBLICATIONS } from "../publications.ts";
import { RECORDS } from "../records.ts";
import { REPLAYS } from "../replays.ts";
import { SAVE_IDS, SAVES } from "../saves.ts";
import { SETTINGS } from "../settings.ts";
import type { LocalStore } from "../storage/mod.ts";
import { checkValues, collectValues, describeValues, type Kinds, mergeValues } from "./values.ts";

export { type Backup, isBackup, MAX_BACKUP_BYTES } from "../../../formats/backup/mod.ts";

/** What a backup holds besides plugins and drafts, in the order of its summary. */
const KINDS: Kinds = [
  ...Object.values(SETTINGS),
  OWN_MIXES,
  SAVES,
  SAVE_IDS,
  RECORDS,
  REPLAYS,
  PUBLICATIONS,
  DAYS,
];

/** The part of the app that a backup touches. */
export interface Device {
  readonly library: Library;
  readonly store: LocalStore;
  /** Default: the page's own. */
  readonly drafts?: Drafts;
  readonly notices: NoticeSink;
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
  const contents = describe(backup);
  return {
    name: `dino-arcade-${day}.backup.txt`,
    text: writeBackup(backup),
    summary: contents
      ? t("It holds {contents}.", { contents })
      : t("There was nothing to put in it yet."),
    warning: problem &&
      t("Saved plugins and projects may be missing from it. {reason}", { reason: problem }),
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
    throw new Error(
      t("The name “{name}” belongs to a built-in plugin. Nothing was restored.", { name }),
    );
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
    throw new Error(t("{reason} Nothing was restored.", { reason: messageOf(cause) }), { cause });
  }
  await drafts?.refresh();
  await device.refresh();
  const contents = describe(backup);
  const names = listOf(clashes.map((name) => titleOf({ name })));
  return [
    contents ? t("Restored {contents}.", { contents }) : t("That backup is empty."),
    leftOut.length && t("There was no room for {contents}.", { contents: listOf(leftOut) }),
    names && t("Of {names}, the newer is in use and the other is in its history.", { names }),
  ].filter(Boolean).join(" ");
}

async function draftsOf({ drafts, notices }: Device): Promise<Drafts> {
  return drafts ?? await openDrafts(notices);
}

/** A list of all that it holds, or an empty text. */
function describe({ plugins: { kept, earlier }, drafts, values }: Backup): string {
  const parts = [
    kept.length && t("{count, plural, one {# plugin} other {# plugins}}", { count: kept.length }),
    earlier.length &&
    t("{count, plural, one {# earlier version} other {# earlier versions}}", {
      count: earlier.length,
    }),
    drafts.length &&
    t("{count, plural, one {# project} other {# projects}}", { count: drafts.length }),
  ];
  return listOf([...parts.filter((part) => part !== 0), ...describeValues(KINDS, values)]);
}

function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language.value.tag).format(items);
}
