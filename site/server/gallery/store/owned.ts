/** Finding entries by their secret, for an author who never learnt their ids. */
import { setImmediate as yieldToOthers } from "node:timers/promises";
import * as v from "valibot";
import type { Database } from "./database.ts";
import { all, markUnlisted, SeqRow, SummaryRow, UnlistedRow } from "./rows.ts";
import type { Owned, Owner } from "./store.ts";

const BATCH_ROWS = 500;

const OwnedRow = v.object({
  ...SeqRow.entries,
  ...UnlistedRow.entries,
  ...v.pick(SummaryRow, ["id", "name", "publishedAt"]).entries,
  family: v.string(),
  status: v.picklist(["public", "hidden", "withdrawn"]),
  secretHash: v.string(),
});
const SELECT = `
  SELECT seq, id, name, family, status, unlisted, published_at AS "publishedAt",
    secret_hash AS "secretHash"
  FROM gallery_entries WHERE secret_hash IS NOT NULL`;

export async function owned({ run }: Database, owner: Owner): Promise<Owned[]> {
  const found = all(OwnedRow, await run(`${SELECT} AND owner_hash = $1`, owner.hash));
  // Entries from before `owner_hash` have only a salted hash, so each must be tried.
  const sql = `${SELECT} AND owner_hash IS NULL AND seq > $1 ORDER BY seq LIMIT ${BATCH_ROWS}`;
  let after = 0;
  while (true) {
    const batch = all(OwnedRow, await run(sql, after));
    found.push(...batch.filter(({ id, secretHash }) => owner.secretHash(id) === secretHash));
    if (batch.length < BATCH_ROWS) break;
    after = batch[BATCH_ROWS - 1].seq;
    await yieldToOthers();
  }
  return found.sort((a, b) => b.seq - a.seq)
    .map(({ seq: _seq, secretHash: _hash, ...row }) => markUnlisted(row));
}
