/**
 * Lists and searches. Each listed entry is filed in `gallery_terms` under each start of each of its
 * words, in both orders. So a page is a short walk along one term, however large the gallery is.
 */
import * as v from "valibot";
import type { Database, Value } from "./database.ts";
import { BadCursor } from "./errors.ts";
import { all, first, SeqRow, SUMMARY_COLUMNS, SummaryRow } from "./rows.ts";
import type { Page, Query, Sort } from "./store.ts";
import { EVERYTHING, gameTerm, wordsOf, wordTerm } from "./words.ts";

/** A search uses this many of its words, the longest, and chooses among this many terms. */
const MAX_SEARCH_WORDS = 32;
const MAX_CANDIDATES = 6;
/** A term's rarity is judged by how far back its newest entries, this many, reach. */
const SAMPLE_ENTRIES = 32;

/** The columns of each order, descending. A cursor is the sort, and their values in a row. */
const ORDERS = { newest: ["seq"], played: ["plays", "seq"] } as const;

const ListedRow = v.object({ ...SummaryRow.entries, ...SeqRow.entries });

export async function list(database: Database, query: Query): Promise<Page> {
  const { text = "", game, sort = "newest", after, limit } = query;
  const place = after ? readCursor(after, sort) : undefined;
  const words = wordsOf(text).sort((a, b) => b.length - a.length).slice(0, MAX_SEARCH_WORDS);
  // Punctuation alone begins no word.
  if (words.length === 0 && text.trim()) return { entries: [], next: null };
  const term = await rarest(database, [...game ? [gameTerm(game)] : [], ...words.map(wordTerm)]);

  const values: Value[] = [];
  const bind = (value: Value) => `$${values.push(value)}`;
  const order = ORDERS[sort].map((column) => `filed.${column}`);
  const conditions = [
    `filed.term = ${bind(term)}`,
    // A word holds nothing that LIKE acts on.
    ...words.map((word) => `(' ' || entry.words) LIKE ${bind(`% ${word}%`)}`),
  ];
  if (game) conditions.push(`entry.game = ${bind(game)}`);
  if (place) conditions.push(`(${order.join()}) < (${place.map(bind).join()})`);

  // CROSS JOIN has SQLite start from the term. The extra row says whether there is another page.
  const sql = `
    SELECT entry.seq, ${SUMMARY_COLUMNS}
    FROM gallery_terms AS filed CROSS JOIN gallery_entries AS entry
    WHERE entry.seq = filed.seq AND ${conditions.join(" AND ")}
    ORDER BY ${order.map((column) => `${column} DESC`).join()} LIMIT ${bind(limit + 1)}`;
  const rows = all(ListedRow, await database.walk(sql, ...values));
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    entries: rows.slice(0, limit).map(({ seq: _, ...summary }) => summary),
    next: last ? [sort, ...ORDERS[sort].map((column) => last[column])].join("-") : null,
  };
}

/** Any of the terms would give the same page. The rarest gives it soonest. */
async function rarest({ walk }: Database, terms: string[]): Promise<string> {
  if (terms.length < 2) return terms[0] ?? EVERYTHING;
  const sql = `
    SELECT seq FROM gallery_terms WHERE term = $1
    ORDER BY seq DESC LIMIT 1 OFFSET ${SAMPLE_ENTRIES}`;
  const reaches = await Promise.all(
    terms.slice(0, MAX_CANDIDATES).map(async (term) =>
      first(SeqRow, await walk(sql, term))?.seq ?? 0
    ),
  );
  return terms[reaches.indexOf(Math.min(...reaches))];
}

function readCursor(cursor: string, sort: Sort): number[] {
  const [kind, ...numbers] = cursor.split("-");
  const fits = kind === sort && numbers.length === ORDERS[sort].length;
  if (!fits || !numbers.every((number) => /^\d{1,15}$/.test(number))) throw new BadCursor();
  return numbers.map(Number);
}
