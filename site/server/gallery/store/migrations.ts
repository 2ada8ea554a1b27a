/** The schema, as the steps that lead to it. A released step never changes: add another. */
import * as v from "valibot";
import type { Database, Dialect, Run } from "./database.ts";
import { NewerSchema } from "./errors.ts";
import { reindex } from "./reindex.ts";

/** A statement, or work that takes more than SQL. */
type Step = string | ((run: Run, dialect: Dialect) => Promise<void>);

const MIGRATIONS: readonly ((dialect: Dialect) => Step[])[] = [
  ({ serial, bytes, key, keyOnly }) => [
    // `seq` is the order of arrival, on which servers agree although their clocks may not.
    // `family` is the id of the first version, and `listed` marks the one that lists show.
    `CREATE TABLE gallery_entries (
      seq ${serial},
      id ${key} NOT NULL UNIQUE,
      family ${key} NOT NULL,
      name TEXT NOT NULL,
      title TEXT NOT NULL,
      description TEXT NOT NULL,
      author TEXT NOT NULL,
      game TEXT NOT NULL,
      words TEXT NOT NULL,
      published_at BIGINT NOT NULL,
      remix_of TEXT,
      secret_hash TEXT,
      status TEXT NOT NULL DEFAULT 'public',
      listed INTEGER NOT NULL DEFAULT 0,
      plays BIGINT NOT NULL DEFAULT 0
    )`,
    "CREATE INDEX gallery_versions ON gallery_entries (family, seq)",
    `CREATE TABLE gallery_contents (
      seq ${serial} REFERENCES gallery_entries,
      thumbnail ${bytes} NOT NULL,
      parcel TEXT NOT NULL
    )`,
    `CREATE TABLE gallery_terms (
      term ${key} NOT NULL,
      seq BIGINT NOT NULL,
      plays BIGINT NOT NULL,
      PRIMARY KEY (term, seq)
    ) ${keyOnly}`,
    "CREATE INDEX gallery_most_played ON gallery_terms (term, plays, seq)",
    `CREATE TABLE gallery_reports (
      seq ${serial},
      id ${key} NOT NULL REFERENCES gallery_entries (id),
      reason TEXT NOT NULL,
      reported_at BIGINT NOT NULL
    )`,
    `CREATE TABLE gallery_tallies (
      key ${key} PRIMARY KEY,
      count BIGINT NOT NULL,
      resets_at BIGINT NOT NULL
    ) ${keyOnly}`,
    "CREATE INDEX gallery_expiry ON gallery_tallies (resets_at)",
  ],
  ({ key }) => [
    // Finds entries by their secret. It is null in those that version 1 stored.
    `ALTER TABLE gallery_entries ADD COLUMN owner_hash ${key}`,
    "CREATE INDEX gallery_owners ON gallery_entries (owner_hash, seq)",
    // Version 1 could cut a text in the middle of an emoji, and stored the half as U+FFFD.
    ...["title", "description", "author"].map((column) =>
      `UPDATE gallery_entries SET ${column} = rtrim(${column}, '\uFFFD')
      WHERE ${column} LIKE '_%\uFFFD'`
    ),
    reindex,
  ],
  // An unlisted entry is found only by its id, so `listed` is never set on one.
  () => ["ALTER TABLE gallery_entries ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0"],
];

const Version = v.object({ version: v.nullable(v.number()) });

/** Of servers that start together, one migrates, and the others wait and find it done. */
export function migrate({ dialect, transaction }: Database): Promise<void> {
  return transaction(async (run) => {
    if (dialect.migrationLock) await run(dialect.migrationLock);
    await run("CREATE TABLE IF NOT EXISTS gallery_migrations (version INTEGER PRIMARY KEY)");
    for (let version = await readVersion(run); version < MIGRATIONS.length; version++) {
      for (const step of MIGRATIONS[version](dialect)) {
        await (typeof step === "string" ? run(step) : step(run, dialect));
      }
      await run("INSERT INTO gallery_migrations VALUES ($1)", version + 1);
    }
  });
}

/** Throws `NewerSchema` if it is one that this release does not know. */
export async function readVersion(run: Run): Promise<number> {
  const [row] = await run("SELECT max(version) AS version FROM gallery_migrations");
  const version = v.parse(Version, row).version ?? 0;
  if (version > MIGRATIONS.length) throw new NewerSchema(version, MIGRATIONS.length);
  return version;
}
