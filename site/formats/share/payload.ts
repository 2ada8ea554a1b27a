/** What is shared, and the check that it passes on its way in and on its way out. */
import * as v from "valibot";
import { filesOf, type Guest, type SourceFile } from "../../../core/guest.ts";
import type { Tuning } from "../../../core/setup.ts";
import { describeIssue, hasOwnMessage } from "../../../core/validation.ts";
import { t } from "../../languages/mod.ts";
import { type Carrier, damaged, ShareError } from "./error.ts";
import { MAX_GUESTS } from "./limits.ts";

export interface SharePayload {
  readonly guests: readonly Guest[];
  readonly game?: string;
  /** The built-in plugins to run, when they are not the game's defaults. */
  readonly builtIn?: readonly string[];
  readonly tuning?: Tuning;
  readonly seed?: number;
}

/** No folder, no leading dot or hyphen, and nothing that a shell or a terminal would act on. */
export const FILE_NAME = /^\w[\w.-]{0,99}$/;

// No message quotes a value, since the value is a stranger's. These are about code, so stay English.
const BAD_NAME =
  "a plugin's name is not up to 100 lower-case letters and digits, in words joined by hyphens";
const BAD_FILE = "a file's name is not up to 100 letters, digits, dots, hyphens and underscores";
const BAD_TUNING = "its tuning is not a number or text for each knob of each plugin";
const BAD_KEY = "a knob's or an action's name is not 1 to 100 visible characters";

export const Name = v.pipe(v.string(BAD_NAME), v.regex(/^[a-z\d][a-z\d-]{0,99}$/, BAD_NAME));
export const Key = v.pipe(v.string(), v.regex(/^\P{C}{1,100}$/u, BAD_KEY));
const Value = v.union(
  [v.pipe(v.number(), v.finite(BAD_TUNING)), v.string()],
  BAD_TUNING,
);

const SourceFileSchema = v.object({
  file: v.pipe(v.string(BAD_FILE), v.regex(FILE_NAME, BAD_FILE)),
  source: v.pipe(
    v.string(),
    v.check((source) => source.isWellFormed(), "a source holds half of a Unicode character"),
  ),
});

export const DataFilesSchema = v.optional(v.array(SourceFileSchema));

const areDistinct = (files: readonly SourceFile[]) =>
  new Set(files.map(({ file }) => file)).size === files.length;

export const GuestsSchema = v.pipe(
  v.array(v.object({ ...SourceFileSchema.entries, files: DataFilesSchema })),
  v.check(
    (guests) => guests.flatMap(filesOf).length <= MAX_GUESTS,
    () => t("it holds more than {limit} plugins", { limit: MAX_GUESTS }),
  ),
  v.check(
    (guests) => areDistinct(guests) && guests.map(filesOf).every(areDistinct),
    () => t("two of its files have the same name"),
  ),
);

export const TuningSchema = v.record(Name, v.record(Key, Value, BAD_TUNING), BAD_TUNING);

const PayloadSchema = v.object({
  guests: GuestsSchema,
  game: v.optional(Name),
  builtIn: v.optional(v.array(Name)),
  tuning: v.optional(TuningSchema),
  seed: v.optional(v.pipe(v.number(), v.safeInteger("its seed is not a whole number"))),
});

/** The messages here are whole clauses already. */
export function causeOf(issue: v.BaseIssue<unknown>): string {
  return hasOwnMessage(issue) ? issue.message : describeIssue(issue);
}

export function checkReceived(contents: unknown, carrier: Carrier): SharePayload {
  const { success, output, issues } = v.safeParse(PayloadSchema, contents, { abortEarly: true });
  if (!success) throw damaged(carrier, causeOf(issues[0]));
  return output;
}

/** Refuses to send what nobody could open, and leaves out all that is no part of a payload. */
export function checkSent(payload: SharePayload): SharePayload {
  const { success, output, issues } = v.safeParse(PayloadSchema, payload, { abortEarly: true });
  if (!success) {
    throw new ShareError(
      "unreadable",
      t("Cannot share this: {cause}.", { cause: causeOf(issues[0]) }),
    );
  }
  return output;
}
