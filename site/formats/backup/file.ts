/** The backup file: JSON, with its format and version first. All of it is checked before any is used. */
import * as v from "valibot";
import { shorten } from "../../../core/text.ts";
import { t } from "../../languages/mod.ts";
import { decodeText } from "../text.ts";
import { describeIssue } from "../../../core/validation.ts";
import { backupVersionOf, DRAFT_WITH_HISTORY, type DraftWithHistory } from "./drafts.ts";
import { PLUGIN_VERSIONS, type PluginVersions } from "./plugins.ts";
import { type Envelopes, fromSections, SECTIONS, toSections } from "./values.ts";

const FORMAT = "dino-arcade-backup";
const NEWEST_VERSION = 3;
const MAX_QUOTED_LENGTH = 200;
const MEGABYTE = 1024 * 1024;
export const MAX_BACKUP_BYTES = 64 * MEGABYTE;

export interface Backup {
  readonly plugins: PluginVersions;
  readonly drafts: readonly DraftWithHistory[];
  /** Settings, records and the rest. Whoever knows their kinds checks them, with `checkValue`. */
  readonly values: Envelopes;
}

const HEADER = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
const BODY = v.object({
  ...SECTIONS.entries,
  plugins: PLUGIN_VERSIONS,
  drafts: v.array(DRAFT_WITH_HISTORY),
});

/** Matches a backup that has been cut short too, so that it is called damaged. */
const MARK = new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${FORMAT}"`);
/** JSON may leave these bare, but a file that holds them is not taken for text. */
const HIGH_CONTROLS = /[\x7f-\x9f]/g;

/** It takes the oldest version that has a place for all that it holds. */
export function writeBackup({ plugins, drafts, values }: Backup): string {
  const escape = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;
  const sections = toSections(values);
  const hasDataFiles = [...plugins.kept, ...plugins.earlier]
    .some(({ plugin }) => plugin.guest.files?.length);
  const version = Math.max(
    sections.values || hasDataFiles ? 2 : 1,
    ...new Set(drafts.map(backupVersionOf)),
  );
  const text = JSON.stringify({ format: FORMAT, version, ...sections, plugins, drafts });
  const file = `${text.replace(HIGH_CONTROLS, escape)}\n`;
  checkSize(new Blob([file]).size);
  return file;
}

export function isBackup(bytes: Uint8Array): boolean {
  return MARK.test(decodeText(bytes) ?? "");
}

/** Throws, in plain words, if the file is damaged or too new. */
export function parseBackup(bytes: Uint8Array): Backup {
  checkSize(bytes.length);
  const text = decodeText(bytes) ?? "";
  if (!MARK.test(text)) throw new Error(t("That is not a Dino Arcade backup."));

  const json = parse(text);
  const { version } = check(HEADER, json);
  if (version > NEWEST_VERSION) throw newerBackupError();
  const { plugins, drafts, ...sections } = check(BODY, json);
  return { plugins, drafts, values: fromSections(sections) };
}

/** Throws unless the value that `read` gives fits the schema. The error names its place. */
export function checkValue(key: string, schema: v.GenericSchema, read: () => unknown): void {
  const place = key.replace("/", ".");
  let value: unknown;
  try {
    value = read();
  } catch {
    throw damaged(t('its "{place}" is not as the app writes it', { place: printable(place) }));
  }
  check(v.object({ [place]: schema }), { [place]: value });
}

export function newerBackupError(): Error {
  return new Error(t("This backup is from a newer app. Update the app first."));
}

function parse(text: string): unknown {
  try {
    // JSON can spell infinity, as 1e999, but cannot write it. The next backup would not open.
    return JSON.parse(text, (_, value) => value === Infinity || value === -Infinity ? null : value);
  } catch {
    throw damaged(t("it has been cut short or altered"));
  }
}

function check<Value>(schema: v.GenericSchema<unknown, Value>, json: unknown): Value {
  try {
    return v.parse(schema, json, { abortEarly: true });
  } catch (error) {
    if (v.isValiError(error)) throw damaged(describeIssue(error.issues[0]));
    const cause = error instanceof Error ? ` (${printable(error.message)})` : "";
    throw damaged(t("a sprite or a sound is not valid") + cause);
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  const megabytes = MAX_BACKUP_BYTES / MEGABYTE;
  throw new Error(t("That is too large: a backup holds up to {megabytes} MB.", { megabytes }));
}

/** For text that holds the file's own words. */
function printable(text: string): string {
  return shorten(text, MAX_QUOTED_LENGTH).replace(/\p{C}/gu, "?");
}

function damaged(cause: string): Error {
  return new Error(t("This backup is damaged: {cause}. Nothing was restored.", { cause }));
}
