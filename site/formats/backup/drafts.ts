/** A draft and its earlier versions, as storage and backups hold them. */
import * as v from "valibot";
import { isDataFile } from "../../../core/data-files.ts";
import { DataFilesSchema } from "../share/mod.ts";

/** In milliseconds since 1970, within what a `Date` can show. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const DRAFT = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{1,32}$/, "1 to 32 lower-case letters and digits")),
  /** The last valid `name:` that its source had, and that was free. */
  name: v.pipe(
    v.string(),
    v.regex(/^[a-z][a-z\d-]{0,99}$/, "1 to 100 lower-case letters, digits and hyphens"),
  ),
  /** Its main file, which is any text at all. */
  source: v.string(),
  /** Its other files: plugins, or plain data. */
  files: DataFilesSchema,
  editedAt: time,
  /** The tab that wrote this text. There is none until the first edit. */
  tab: v.optional(v.string()),
  /** The id of the gallery's entry that it is a remix of. */
  origin: v.optional(v.string()),
  deleted: v.optional(v.boolean()),
});

export const CHECKPOINT = v.object({
  source: v.string(),
  files: DataFilesSchema,
  /** When this text was written. */
  at: time,
  reason: v.picklist(["start", "rest", "deletion", "restore", "clash"]),
});

export const DRAFT_WITH_HISTORY = v.object({ draft: DRAFT, history: v.array(CHECKPOINT) });

export type Draft = Readonly<v.InferOutput<typeof DRAFT>>;
export type Checkpoint = Readonly<v.InferOutput<typeof CHECKPOINT>>;
export type DraftWithHistory = v.InferOutput<typeof DRAFT_WITH_HISTORY>;

/** Version 2 of a backup added a draft's data files. Version 3 added its plugins, and files in its history. */
export function backupVersionOf({ draft: { files = [] }, history }: DraftWithHistory): number {
  const hasPlugins = files.some(({ source }) => !isDataFile(source));
  if (hasPlugins || history.some((version) => version.files?.length)) return 3;
  return files.length ? 2 : 1;
}
