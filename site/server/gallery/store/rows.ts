/** An entry's columns, and the check that they pass on their way out of the database. */
import * as v from "valibot";

/** Of `gallery_entries AS entry`. */
export const SUMMARY_COLUMNS = `
  entry.id, entry.name, entry.title, entry.description, entry.author, entry.game, entry.plays,
  entry.published_at AS "publishedAt", entry.remix_of AS "remixOf"`;

export const SummaryRow = v.object({
  id: v.string(),
  name: v.string(),
  title: v.string(),
  description: v.string(),
  author: v.string(),
  game: v.string(),
  plays: v.number(),
  publishedAt: v.number(),
  remixOf: v.nullable(v.string()),
});

/** The column `unlisted` of a row. */
export const UnlistedRow = v.object({ unlisted: v.number() });

/** Leaves the mark only on what is unlisted. */
export function markUnlisted<Row extends { unlisted: number }>({ unlisted, ...row }: Row) {
  return { ...row, ...unlisted ? { unlisted: true } : {} };
}

export const SeqRow = v.object({ seq: v.number() });

export function all<T>(schema: v.GenericSchema<unknown, T>, rows: unknown[]): T[] {
  return rows.map((row) => v.parse(schema, row));
}

export function first<T>(schema: v.GenericSchema<unknown, T>, rows: unknown[]): T | null {
  return all(schema, rows)[0] ?? null;
}
