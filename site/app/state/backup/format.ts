/** The backup file: JSON, with its format and version first. All of it is checked before any is used. */
import * as v from "valibot";
import { shorten } from "../../../../core/text.ts";
import { decodeText } from "../../../formats/mod.ts";
import { describeIssue } from "../../../../core/validation.ts";
import { DAYS, type Days } from "../daily.ts";
import { DRAFT_WITH_HISTORY, type DraftWithHistory } from "../drafts/mod.ts";
import type { Holdings } from "../library/mod.ts";
import { PUBLICATION, type Publication } from "../publications.ts";
import { KEPT_REPLAYS, type KeptReplays } from "../replays.ts";
import { GUEST_PLUGIN } from "./manifest.ts";
import { findDamage, type Values } from "./values.ts";

const FORMAT = "dino-arcade-backup";
/** Raise it with each new section or setting, so that an older app refuses what it would drop. */
const VERSION = 1;
const MAX_QUOTED_LENGTH = 200;
const MEGABYTE = 1024 * 1024;
export const MAX_BACKUP_BYTES = 64 * MEGABYTE;

export interface Backup extends Values {
  readonly plugins: Holdings;
  readonly drafts: readonly DraftWithHistory[];
  /** Left out if there are none. */
  readonly publications?: readonly Publication[];
  /** Left out if no daily course has been played. */
  readonly daily?: Days;
  /** Left out if there are none. */
  readonly replays?: KeptReplays;
}

const VERSIONS = v.array(v.object({ keptAt: v.number(), plugin: GUEST_PLUGIN }));
const BY_NAME = v.record(v.string(), v.unknown());
const HEADER = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
const BODY = v.object({
  settings: BY_NAME,
  records: BY_NAME,
  plugins: v.object({ kept: VERSIONS, earlier: VERSIONS }),
  drafts: v.array(DRAFT_WITH_HISTORY),
  publications: v.optional(v.array(PUBLICATION)),
  daily: v.optional(DAYS),
  replays: v.optional(KEPT_REPLAYS),
});

/** Matches a backup that has been cut short too, so that it is called damaged. */
const MARK = new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${FORMAT}"`);
/** JSON may leave these bare, but a file that holds them is not taken for text. */
const HIGH_CONTROLS = /[\x7f-\x9f]/g;

export function writeBackup(backup: Backup): string {
  const escape = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
  const file = `${text.replace(HIGH_CONTROLS, escape)}\n`;
  checkSize(new Blob([file]).size);
  return file;
}

export function isBackup(bytes: Uint8Array): boolean {
  return MARK.test(decodeText(bytes) ?? "");
}

/** Throws, in plain words, unless the whole file is sound. */
export function readBackup(bytes: Uint8Array): Backup {
  checkSize(bytes.length);
  const text = decodeText(bytes) ?? "";
  if (!MARK.test(text)) throw new Error("That is not a Dino Arcade backup.");

  const json = parse(text);
  const { version } = check(HEADER, json);
  if (version > VERSION) throw new Error("This backup is from a newer app. Update the app first.");
  const backup = check(BODY, json);
  const damage = findDamage(backup);
  if (damage) throw damaged(`its "${printable(damage.place)}" must be ${damage.expected}`);
  return backup;
}

function parse(text: string): unknown {
  try {
    // JSON can spell infinity, as 1e999, but cannot write it. The next backup would not open.
    return JSON.parse(text, (_, value) => value === Infinity || value === -Infinity ? null : value);
  } catch {
    throw damaged("it has been cut short or altered");
  }
}

function check<Value>(schema: v.GenericSchema<unknown, Value>, json: unknown): Value {
  try {
    return v.parse(schema, json, { abortEarly: true });
  } catch (error) {
    if (v.isValiError(error)) throw damaged(describeIssue(error.issues[0]));
    const cause = error instanceof Error ? ` (${printable(error.message)})` : "";
    throw damaged(`a sprite or a sound is not valid${cause}`);
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  throw new Error(`That is too large: a backup holds up to ${MAX_BACKUP_BYTES / MEGABYTE} MB.`);
}

/** For text that holds the file's own words. */
function printable(text: string): string {
  return shorten(text, MAX_QUOTED_LENGTH).replace(/\p{C}/gu, "?");
}

function damaged(how: string): Error {
  return new Error(`This backup is damaged: ${how}. Nothing was restored.`);
}
