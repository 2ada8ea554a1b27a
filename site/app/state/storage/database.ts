/** The app's one IndexedDB database, behind transactions that reconnect and cannot hang. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { t } from "../../../languages/mod.ts";

const DATABASE = "dino-arcade";
/** How long one transaction may take before storage counts as hung. */
const TIMEOUT_MS = 10_000;

/** What is read back is unknown until it has been checked. */
interface Schema extends DBSchema {
  plugins: { key: string; value: unknown };
  history: { key: number; value: unknown; indexes: { name: string } };
  drafts: { key: string; value: unknown };
  checkpoints: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

const STORES = ["plugins", "history", "drafts", "checkpoints", "damaged"] as const;

/** Step N takes the database from version N to the next. Add steps, and never edit one. */
const UPGRADES: readonly ((database: IDBPDatabase<Schema>) => void)[] = [
  (database) => {
    database.createObjectStore("plugins");
    database.createObjectStore("history", { autoIncrement: true })
      .createIndex("name", "plugin.name");
    database.createObjectStore("damaged", { autoIncrement: true });
  },
  (database) => {
    database.createObjectStore("drafts");
    database.createObjectStore("checkpoints");
  },
];

export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export interface Database {
  readonly timeoutMs: number;
  /**
   * Does all of `work` or none of it. Transactions take turns, across tabs too. Unless it is
   * `strict`, as it is if left out, a browser may report a write as done before it is on the disk.
   */
  transact<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    durability?: IDBTransactionDurability,
  ): Promise<Result>;
  /** Runs a job once all earlier ones have ended. A job must not wait for a later one. */
  enqueue<Result>(job: () => Promise<Result>): Promise<Result>;
}

/** Failures that a fresh connection would only repeat. */
const LASTING = ["QuotaExceededError", "TimeoutError", "VersionError"];

/** It connects on first use. */
export function openDatabase(timeoutMs = TIMEOUT_MS): Database {
  let queue: Promise<unknown> = Promise.resolve();
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  function disconnect(): void {
    connection?.then((database) => database.close(), () => {});
    connection = undefined;
  }

  const attempt: Database["transact"] = async (work, durability = "strict") => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), timeoutMs);
    });
    let transaction: Transaction | undefined;
    try {
      connection ??= openDB<Schema>(DATABASE, UPGRADES.length, {
        upgrade: (database, from) => UPGRADES.slice(from).forEach((step) => step(database)),
        // A newer build, in another tab, is waiting to upgrade.
        blocking: disconnect,
      });
      transaction = (await Promise.race([connection, late]))
        .transaction(STORES, "readwrite", { durability });
      const finished = Promise.all([work(transaction), transaction.done]);
      return (await Promise.race([finished, late]))[0];
    } catch (error) {
      abort(transaction);
      disconnect();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };

  return {
    timeoutMs,
    // On iOS a connection can die in the background, and says so only when it is next used.
    transact: (work, durability) =>
      attempt(work, durability).catch((error) =>
        LASTING.includes(error?.name) ? Promise.reject(error) : attempt(work, durability)
      ),
    enqueue(job) {
      const result = queue.then(job);
      queue = result.catch(() => {});
      return result;
    },
  };
}

/** The one connection and queue that this page's plugins and drafts share. */
export const pageDatabase: Database = openDatabase();

function abort(transaction?: Transaction): void {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

/** Why a transaction failed, as a sentence. */
export function explain(error: unknown): string {
  switch (error instanceof Error && error.name) {
    case "QuotaExceededError":
      return t("This browser's storage is full.");
    case "TimeoutError":
      return t("This browser's storage is not answering.");
    case "VersionError":
      return t("A newer version has used this storage, so update the app.");
    default:
      return t("This browser's storage is blocked.");
  }
}
