/** Reading one entry. */
import * as v from "valibot";
import type { SharePayload } from "../../../formats/mod.ts";
import type { Database } from "./database.ts";
import { first, markUnlisted, SUMMARY_COLUMNS, SummaryRow, UnlistedRow } from "./rows.ts";
import type { Entry } from "./store.ts";

const EntryRow = v.object({
  ...SummaryRow.entries,
  ...UnlistedRow.entries,
  status: v.picklist(["public", "hidden", "withdrawn"]),
  parcel: v.nullable(v.pipe(v.string(), v.transform((json): SharePayload => JSON.parse(json)))),
  secretHash: v.nullable(v.string()),
  newer: v.nullable(v.string()),
});
const ThumbnailRow = v.object({ thumbnail: v.instance(Uint8Array) });

export async function get({ run }: Database, id: string): Promise<Entry | null> {
  const sql = `
    SELECT ${SUMMARY_COLUMNS}, entry.status, entry.unlisted, entry.secret_hash AS "secretHash",
    parcel, (
      SELECT later.id FROM gallery_entries AS later
      WHERE later.family = entry.family AND later.seq > entry.seq AND later.listed = 1
    ) AS newer
    FROM gallery_entries AS entry LEFT JOIN gallery_contents USING (seq) WHERE entry.id = $1`;
  const row = first(EntryRow, await run(sql, id));
  return row && markUnlisted(row);
}

export async function thumbnail({ run }: Database, id: string) {
  const sql = `
    SELECT thumbnail FROM gallery_entries JOIN gallery_contents USING (seq)
    WHERE id = $1 AND status = 'public'`;
  const row = first(ThumbnailRow, await run(sql, id));
  return row && new Uint8Array(row.thumbnail);
}
