/** Fills a database with made-up plugins. In bulk, since publishing them would take hours. */
import { openStore, type StoreOptions } from "../../site/server/gallery/store/mod.ts";
import { openDatabase } from "../../site/server/gallery/store/open.ts";
import { termsOf } from "../../site/server/gallery/store/words.ts";

const VOCABULARY = 5000;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((first) => [..."aeiou"].map((end) => first + end));
const ENTRIES_AT_ONCE = 20;
const TERMS_AT_ONCE = 2000;

/** A few plugins have most of the plays. */
const playsOf = (seq: string) => `100000 / (1 + ${seq} * 7919 % 100000)`;

/** The word of this rank, from 1. Words are drawn by Zipf's law, so a higher rank is rarer. */
export function word(rank: number): string {
  return [rank * 31, Math.floor(rank / 70), rank * 17 + 5].map((n) => SYLLABLES[n % 70]).join("");
}

/** Each has six words. Five also say "quagga", at any size, and one in ten is for Pong. */
function* madeUp(count: number) {
  let seed = 1;
  const random = () => (seed = seed * 48271 % 0x7fffffff) / 0x7fffffff;
  for (let seq = 1; seq <= count; seq++) {
    const words = Array.from({ length: 6 }, () => word(Math.floor(VOCABULARY ** random())));
    if (seq % (count / 5) === 1) words.push("quagga");
    yield { seq, words, game: random() < 0.1 ? "pong" : "runner" };
  }
}

export async function fill(options: StoreOptions, count: number): Promise<void> {
  const store = openStore(options);
  await store.ping().finally(store.close);

  const rows = [];
  const filed = new Map<string, number[]>();
  const termsByWord = new Map<string, string[]>();
  for (const { seq, words, game } of madeUp(count)) {
    const id = `made${seq}`.padEnd(12, "x");
    const [author, title, ...description] = words;
    rows.push([id, id, title, title, description.join(" "), author, game, words.join(" ")]);
    for (const each of words) {
      const terms = termsByWord.getOrInsertComputed(game + each, () => termsOf(game, [each]));
      for (const term of terms) {
        const seqs = filed.getOrInsert(term, []);
        if (seqs.at(-1) !== seq) seqs.push(seq);
      }
    }
  }

  const database = openDatabase(options);
  await database.transaction(async (run) => {
    for (let start = 0; start < count; start += ENTRIES_AT_ONCE) {
      const batch = rows.slice(start, start + ENTRIES_AT_ONCE);
      let n = 1;
      const places = batch.map((row, i) =>
        `(${row.map(() => `$${++n}`)}, ${playsOf(`($1 + ${i + 1})`)}, 1800000000000, 1)`
      );
      const sql = `INSERT INTO gallery_entries (id, family, name, title, description, author, game,
        words, plays, published_at, listed) VALUES ${places}`;
      await run(sql, start, ...batch.flat());
    }
    const seq = "CAST(value AS BIGINT)";
    const sql = `INSERT INTO gallery_terms (term, seq, plays)
      SELECT $1, ${seq}, ${playsOf(seq)} FROM ${database.dialect.strings("$2")}`;
    for (const term of [...filed.keys()].sort()) {
      const seqs = filed.get(term);
      for (let start = 0; start < seqs.length; start += TERMS_AT_ONCE) {
        await run(sql, term, JSON.stringify(seqs.slice(start, start + TERMS_AT_ONCE)));
      }
    }
  });
  // PostgreSQL gathers statistics as a real gallery grows. With none, it starts from the entries.
  if (options.databaseUrl) await database.run("ANALYZE");
  await database.close();
}
