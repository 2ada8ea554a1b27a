/** The database as one SQLite file, which servers on the same machine may share. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { type Database, type Dialect, type Run, storable, type Value } from "./database.ts";
import { StoreUnavailable } from "./errors.ts";

/** How long to wait for another process to finish writing. */
const LOCK_TIMEOUT_MS = 4000;
const RETRY_MS = 5;

/** SQLite's result codes, by the ends of their names. */
const BUSY = 5;
const BAD_STATEMENT = { ERROR: 1, TOOBIG: 18, CONSTRAINT: 19, MISMATCH: 20, RANGE: 25 };

const DIALECT: Dialect = {
  serial: "INTEGER PRIMARY KEY",
  bytes: "BLOB",
  key: "TEXT",
  keyOnly: "WITHOUT ROWID",
  strings: (placeholder) => `json_each(${placeholder})`,
};

export function sqlite(path: string): Database {
  let file: DatabaseSync | undefined;
  let closed = false;
  let queue: Promise<unknown> = Promise.resolve();
  const statements = new Map<string, StatementSync>();

  function execute(sql: string, ...values: Value[]): unknown[] {
    if (closed) throw new StoreUnavailable(new Error("it has been closed"));
    file ??= open(path);
    // SQLite takes $1 for a name, and ?1 for a position.
    const statement = statements.get(sql) ?? file.prepare(sql.replaceAll("$", "?"));
    statements.set(sql, statement);
    return statement.all(...values.map(storable));
  }

  function disconnect() {
    statements.clear();
    file?.close();
    file = undefined;
  }

  /** There is one connection, so nothing may run between the statements of a transaction. */
  function inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const result = queue.then(job);
    queue = result.catch(() => {});
    return result;
  }

  /** SQLite's own wait for a lock would stop the whole server, so this waits between tries. */
  async function patiently<T>(job: () => T | Promise<T>): Promise<T> {
    const deadline = performance.now() + LOCK_TIMEOUT_MS;
    while (true) {
      try {
        return await inTurn(job);
      } catch (error) {
        if (!isOutage(error)) throw error;
        if (resultCode(error) !== BUSY) await inTurn(disconnect);
        if (resultCode(error) !== BUSY || performance.now() > deadline) {
          throw new StoreUnavailable(new Error(`${error.message} (${path})`, { cause: error }));
        }
        await sleep(RETRY_MS);
      }
    }
  }

  const run: Run = (sql, ...values) => patiently(() => execute(sql, ...values));
  return {
    dialect: DIALECT,
    run,
    walk: run,
    transaction: (work) =>
      patiently(async () => {
        execute("BEGIN IMMEDIATE");
        try {
          const result = await work((sql, ...values) => Promise.try(execute, sql, ...values));
          execute("COMMIT");
          return result;
        } finally {
          if (file?.isTransaction) execute("ROLLBACK");
        }
      }),
    close: () =>
      inTurn(() => {
        closed = true;
        disconnect();
      }),
  };
}

function open(path: string): DatabaseSync {
  mkdirSync(dirname(path), { recursive: true });
  const file = new DatabaseSync(path);
  try {
    // Prepared, since a failure of Deno's `exec` has no result code to tell a lock by.
    file.prepare("PRAGMA journal_mode = WAL").all();
    // FULL syncs the log at each commit, so that a power cut loses nothing acknowledged.
    file.prepare("PRAGMA synchronous = FULL").all();
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** A fault of the disk, the file or a lock, and not of the statement. */
function isOutage(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const code = resultCode(error);
  if (code !== undefined) return !Object.values(BAD_STATEMENT).includes(code);
  // The folder could not be made, or the file opened.
  return "syscall" in error || ("code" in error && error.code === "ERR_SQLITE_ERROR");
}

function resultCode(error: Error): number | undefined {
  // The higher bits only refine the lowest eight.
  return "errcode" in error ? Number(error.errcode) & 0xff : undefined;
}
