/** A `console` that writes to the log of whichever plugin is running. */
import type { Game } from "../../game.ts";

const PRINTING = "log info warn error debug trace table dir dirxml group groupCollapsed".split(" ");
const IGNORED = ["groupEnd", "clear"];

export function createConsole(
  running: { readonly context: Pick<Game, "log"> },
  nowMs: () => number,
) {
  const log = (...values: unknown[]) => running.context.log(...values);

  /** Numbers by label. Each plugin in each run has its own. */
  function createTable(): () => Map<string, number> {
    const tables = new WeakMap<Pick<Game, "log">, Map<string, number>>();
    return () => {
      const table = tables.get(running.context) ?? new Map();
      tables.set(running.context, table);
      return table;
    };
  }
  const [counts, startsMs] = [createTable(), createTable()];

  function timeLog(label = "default", ...values: unknown[]): void {
    const startMs = startsMs().get(label);
    if (startMs === undefined) log(`There is no timer "${label}".`);
    else log(`${label}: ${nowMs() - startMs} ms`, ...values);
  }

  return {
    ...Object.fromEntries(PRINTING.map((method) => [method, log])),
    ...Object.fromEntries(IGNORED.map((method) => [method, () => {}])),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) log("Assertion failed.", ...values);
    },
    count(label = "default") {
      const count = (counts().get(label) ?? 0) + 1;
      counts().set(label, count);
      log(`${label}: ${count}`);
    },
    countReset: (label = "default") => void counts().delete(label),
    time: (label = "default") => void startsMs().set(label, nowMs()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      startsMs().delete(label);
    },
  };
}
