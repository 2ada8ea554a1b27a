/** Changes to entries. Each is one transaction, which keeps the search index in step. */
import * as v from "valibot";
import type { Database, Dialect, Run } from "./database.ts";
import { all, first, SeqRow } from "./rows.ts";
import type { Entry, NewEntry } from "./store.ts";
import { entryWords, termsOf } from "./words.ts";

export const INDEXED_COLUMNS = "seq, game, words, plays, listed";
export const IndexedEntry = v.object({
  seq: v.number(),
  game: v.string(),
  words: v.string(),
  plays: v.number(),
  listed: v.number(),
});
type IndexedEntry = v.InferOutput<typeof IndexedEntry>;
const Family = v.object({ family: v.string() });

export function add({ dialect, transaction }: Database, entry: NewEntry): Promise<boolean> {
  const { id, name, title, description, author, game, publishedAt, secretHash } = entry;
  const words = entryWords(entry);
  return transaction(async (run) => {
    const family = (entry.replaces && await lockFamily(run, entry.replaces)) || id;
    const rows = await run(
      `INSERT INTO gallery_entries (id, family, name, title, description, author, game, words,
        published_at, remix_of, secret_hash, owner_hash, unlisted)
      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
      ON CONFLICT (id) DO NOTHING RETURNING seq`,
      ...[id, family, name, title, description, author, game, words],
      ...[publishedAt, entry.remixOf ?? null, secretHash, entry.ownerHash ?? null],
      entry.unlisted ? 1 : 0,
    );
    const added = first(SeqRow, rows);
    if (!added) return false;
    await run(
      "INSERT INTO gallery_contents (seq, thumbnail, parcel) VALUES ($1, $2, $3)",
      ...[added.seq, entry.thumbnail, JSON.stringify(entry.parcel)],
    );
    await relist(run, dialect, family);
    return true;
  });
}

export function setStatus({ dialect, transaction }: Database, id: string, status: Entry["status"]) {
  return transaction(async (run) => {
    const family = await lockFamily(run, id);
    if (!family) return false;
    const sql = "UPDATE gallery_entries SET status = $2 WHERE id = $1 AND status <> 'withdrawn'";
    await run(sql, id, status);
    if (status === "withdrawn") {
      await run(
        "DELETE FROM gallery_contents WHERE seq = (SELECT seq FROM gallery_entries WHERE id = $1)",
        id,
      );
    }
    await relist(run, dialect, family);
    return true;
  });
}

export function countPlay({ dialect, transaction }: Database, id: string): Promise<boolean> {
  return transaction(async (run) => {
    const rows = await run(
      `UPDATE gallery_entries SET plays = plays + 1 WHERE id = $1 AND status = 'public'
      RETURNING ${INDEXED_COLUMNS}`,
      id,
    );
    const entry = first(IndexedEntry, rows);
    if (entry?.listed) {
      const sql = `UPDATE gallery_terms SET plays = $3 WHERE ${itsTerms(dialect)}`;
      await run(sql, entry.seq, termList(entry), entry.plays);
    }
    return entry !== null;
  });
}

/** Changes to one plugin's versions take turns, by writing to its first version's row. */
async function lockFamily(run: Run, id: string): Promise<string | undefined> {
  const sql = `
    UPDATE gallery_entries SET plays = plays
    WHERE id = (SELECT family FROM gallery_entries WHERE id = $1) RETURNING family`;
  return first(Family, await run(sql, id))?.family;
}

/** Leaves the family's newest public version in the index, and no other. */
async function relist(run: Run, dialect: Dialect, family: string): Promise<void> {
  const flipped = await run(
    `UPDATE gallery_entries SET listed = 1 - listed
    WHERE family = $1 AND (listed = 1) <> (seq = (
      SELECT coalesce(max(seq), 0) FROM gallery_entries
      WHERE family = $1 AND status = 'public' AND unlisted = 0
    )) RETURNING ${INDEXED_COLUMNS}`,
    family,
  );
  for (const entry of all(IndexedEntry, flipped)) {
    await (entry.listed ? addTerms : removeTerms)(run, dialect, entry);
  }
}

export async function addTerms(run: Run, dialect: Dialect, entry: IndexedEntry): Promise<void> {
  const sql = `
    INSERT INTO gallery_terms (term, seq, plays)
    SELECT value, $1, $3 FROM ${dialect.strings("$2")}`;
  await run(sql, entry.seq, termList(entry), entry.plays);
}

export async function removeTerms(run: Run, dialect: Dialect, entry: IndexedEntry): Promise<void> {
  await run(`DELETE FROM gallery_terms WHERE ${itsTerms(dialect)}`, entry.seq, termList(entry));
}

/** Naming an entry's terms finds its rows by their key, which saves a third index. */
function itsTerms(dialect: Dialect): string {
  return `seq = $1 AND term IN (SELECT value FROM ${dialect.strings("$2")})`;
}

function termList({ game, words }: IndexedEntry): string {
  return JSON.stringify(termsOf(game, words.split(" ")));
}
