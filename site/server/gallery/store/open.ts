/** Puts the store together, on the database that the settings name. */
import { join } from "node:path";
import { add, countPlay, setStatus } from "./changes.ts";
import type { Database } from "./database.ts";
import { BadCursor } from "./errors.ts";
import { get, thumbnail } from "./lookups.ts";
import { migrate, readVersion } from "./migrations.ts";
import { owned } from "./owned.ts";
import { postgres } from "./postgres.ts";
import { report, reports } from "./reports.ts";
import { list } from "./search.ts";
import { sqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";
import { sweep, tally } from "./tallies.ts";

const SWEEP_EVERY_MS = 60_000;

export interface StoreOptions {
  /** The folder of the SQLite file. It is made when it is first needed. */
  readonly dataDir: string;
  /** A PostgreSQL database, to use in its place. */
  readonly databaseUrl?: string;
}

export function openDatabase({ dataDir, databaseUrl }: StoreOptions): Database {
  return databaseUrl ? postgres(databaseUrl) : sqlite(join(dataDir, "gallery.sqlite"));
}

/** Touches nothing until its first call, so a server can start while its database is down. */
export function openStore(options: StoreOptions): Store {
  const database = openDatabase(options);
  let migrated: Promise<void> | undefined;
  let sweptAt = -Infinity;

  async function use<T>(job: () => Promise<T>): Promise<T> {
    try {
      await (migrated ??= migrate(database));
      return await job();
    } catch (error) {
      // The database that comes back may be a restored one, or a later release's.
      if (!(error instanceof BadCursor)) migrated = undefined;
      throw error;
    }
  }

  return {
    ping: () => use(async () => void await readVersion(database.run)),
    add: (entry) => use(() => add(database, entry)),
    get: (id) => use(() => get(database, id)),
    owned: (owner) => use(() => owned(database, owner)),
    thumbnail: (id) => use(() => thumbnail(database, id)),
    list: (query) => use(() => list(database, query)),
    withdraw: (id) => use(() => setStatus(database, id, "withdrawn")),
    setHidden: (id, hidden) => use(() => setStatus(database, id, hidden ? "hidden" : "public")),
    countPlay: (id) => use(() => countPlay(database, id)),
    report: (complaint) => use(() => report(database, complaint)),
    reports: (limit) => use(() => reports(database, limit)),
    tally: (key, windowMs, now) =>
      use(async () => {
        if (now - sweptAt >= SWEEP_EVERY_MS) {
          sweptAt = now;
          await sweep(database, now);
        }
        return tally(database, key, windowMs, now);
      }),
    close: database.close,
  };
}
