/** Brings stored entries in line with today's rules for words. Migrations call it. */
import * as v from "valibot";
import { addTerms, INDEXED_COLUMNS, IndexedEntry, removeTerms } from "./changes.ts";
import type { Dialect, Run } from "./database.ts";
import { all, SummaryRow } from "./rows.ts";
import { entryWords } from "./words.ts";

const BATCH_ROWS = 500;

const Row = v.object({
  ...IndexedEntry.entries,
  ...v.pick(SummaryRow, ["name", "title", "description", "author"]).entries,
});

export async function reindex(run: Run, dialect: Dialect): Promise<void> {
  const sql = `
    SELECT ${INDEXED_COLUMNS}, name, title, description, author FROM gallery_entries
    WHERE seq > $1 ORDER BY seq LIMIT ${BATCH_ROWS}`;
  let after = 0;
  while (true) {
    const entries = all(Row, await run(sql, after));
    for (const entry of entries) {
      after = entry.seq;
      const words = entryWords(entry);
      if (words === entry.words) continue;
      await run("UPDATE gallery_entries SET words = $2 WHERE seq = $1", entry.seq, words);
      if (!entry.listed) continue;
      await removeTerms(run, dialect, entry);
      await addTerms(run, dialect, { ...entry, words });
    }
    if (entries.length < BATCH_ROWS) return;
  }
}
