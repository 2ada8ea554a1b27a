/** What callers send, checked once into types. Each failure names its cause. */
import * as v from "valibot";
import { checkSent, ShareError, type SharePayload } from "../../formats/mod.ts";
import {
  checkSize,
  GalleryError,
  MAX_REASON_CHARACTERS,
  MAX_SEARCH_CHARACTERS,
  SORTS,
  type Submission,
} from "../../gallery/mod.ts";
import { normalise } from "./content-id.ts";
import type { Query } from "./store/mod.ts";

export const PAGE_SIZE = 24;

const NEEDS_PAYLOAD = 'Send an object whose "parcel" has "guests", each a "file" and its "source".';
const BAD_REPLACES = '"replaces" takes the older version\'s "id" and its "secret".';
const BAD_SECRET = '"secret" takes 32 to 200 random letters, digits, hyphens and underscores.';
const BAD_REASON = `Give a reason, in up to ${MAX_REASON_CHARACTERS} characters.`;

const SubmissionSchema = v.object({
  // `checkSent` looks at the rest of it.
  parcel: v.custom<SharePayload>(
    (value) => v.is(v.object({ guests: v.pipe(v.array(v.unknown()), v.nonEmpty()) }), value),
    NEEDS_PAYLOAD,
  ),
  remixOf: v.nullish(v.string('"remixOf" takes the id of an entry.')),
  replaces: v.nullish(
    v.object({ id: v.string(BAD_REPLACES), secret: v.string(BAD_REPLACES) }, BAD_REPLACES),
  ),
  secret: v.nullish(v.pipe(v.string(BAD_SECRET), v.regex(/^[\w-]{32,200}$/, BAD_SECRET))),
  unlisted: v.nullish(v.boolean('"unlisted" takes true or false.')),
}, NEEDS_PAYLOAD);

const QuerySchema = v.object({
  text: v.optional(v.pipe(
    v.string(),
    v.maxLength(
      MAX_SEARCH_CHARACTERS,
      `A search may have at most ${MAX_SEARCH_CHARACTERS} characters.`,
    ),
  )),
  game: v.optional(v.pipe(
    v.string(),
    v.toLowerCase(),
    v.regex(/^[a-z\d-]{1,100}$/, '"game" takes the name of a game, such as runner.'),
  )),
  sort: v.optional(v.picklist(SORTS, `"sort" takes ${SORTS.join(" or ")}.`)),
  after: v.optional(v.string()),
});

const ReasonSchema = v.pipe(
  v.string(BAD_REASON),
  // A form sends each line end as two characters, though its own limit counted one.
  v.transform((reason) => reason.replaceAll("\r\n", "\n").trim()),
  v.nonEmpty(BAD_REASON),
  v.maxLength(MAX_REASON_CHARACTERS, BAD_REASON),
);

/** Its payload is normalised. */
export function readSubmission(body: unknown): Submission {
  const { parcel, remixOf, replaces, secret, unlisted } = read(SubmissionSchema, body);
  if (unlisted && replaces) {
    throw new GalleryError(
      "bad-request",
      'An unlisted entry has no versions: leave out "replaces".',
    );
  }
  return {
    parcel: readPayload(parcel),
    remixOf: remixOf ?? undefined,
    replaces: replaces ?? undefined,
    secret: secret ?? undefined,
    unlisted: unlisted ?? undefined,
  };
}

export function readQuery(query: URLSearchParams): Query {
  const [text, game, sort, after] = ["q", "game", "sort", "after"]
    .map((key) => query.get(key)?.trim() || undefined);
  return { ...read(QuerySchema, { text, game, sort, after }), limit: PAGE_SIZE };
}

export function readReason(reason: unknown): string {
  return read(ReasonSchema, reason);
}

function readPayload(unchecked: SharePayload): SharePayload {
  try {
    const payload = normalise(checkSent(unchecked));
    checkSize(payload);
    return payload;
  } catch (error) {
    if (error instanceof RangeError) throw new GalleryError("too-large", error.message);
    throw error instanceof ShareError ? new GalleryError("bad-request", error.message) : error;
  }
}

function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (!success) throw new GalleryError("bad-request", issues[0].message);
  return output;
}
